/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/sow-database.h"

G_BEGIN_DECLS

/* One pupil's line in a class. The database keeps it without judging it. */
typedef struct
{
  /* It may be empty, and two entries may share it. */
  char *name;
  /* The strategy as it was typed. */
  char *text;
  /* What the text means to the game's catalog, or NULL while it is a draft with a slip in it. */
  char *strategy;
  /* The guest of a room who handed it in, or NULL. Only the fact is stored, so that no name lingers
   * which the teacher has changed: once read back, it belongs to whoever has its name. */
  char *guest;
} SowSavedEntry;

/* A list of entries, with the settings that it is played under. */
typedef struct
{
  /* NULL in a list that is only passed around, and never saved. */
  char *id;
  /* A teacher's classes have names. The lists that the Lab keeps for itself have NULL, and are
   * known by their ids. */
  char *name;
  /* An object, as sow-data.h describes. */
  GVariant *settings;
  /* SowSavedEntry items. */
  GPtrArray *entries;
} SowSavedClass;

/* A class without entries. It consumes @settings if that is floating; NULL is none. */
SowSavedClass *sow_saved_class_new (const char *id, const char *name, GVariant *settings);
SowSavedClass *sow_saved_class_copy (const SowSavedClass *self);
void sow_saved_class_free (SowSavedClass *self);

gboolean sow_saved_class_equal (const SowSavedClass *self, const SowSavedClass *other);

/* Puts an array of named classes in the order of their names. */
void sow_saved_classes_sort (GPtrArray *classes);

/* Returns the new entry, which @self owns, and which has no guest. */
SowSavedEntry *sow_saved_class_add (SowSavedClass *self,
                                    const char *name,
                                    const char *text,
                                    const char *strategy);

/* A new array that owns its SowSavedClass items: all that have names, in the order of those. */
GPtrArray *sow_database_list_classes (SowDatabase *self, GError **error);

/* The same for those that have no name. */
GPtrArray *sow_database_list_unnamed_classes (SowDatabase *self, GError **error);

/* Adds @saved, or replaces the class that has its id. */
gboolean sow_database_save_class (SowDatabase *self, const SowSavedClass *saved, GError **error);

/* Deletes a class for good: nothing of it can be found in the file afterwards. */
gboolean sow_database_delete_class (SowDatabase *self, const char *id, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowSavedClass, sow_saved_class_free)

G_END_DECLS
