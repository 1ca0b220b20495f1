/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/sow-saved-classes.h"

G_BEGIN_DECLS

/* The saved classes and the Lab's own lists, in memory. They are read once, and each change is
 * written on another thread, one at a time and in order. A write that fails is tried again
 * with the next change.
 *
 * Signals: "loaded", once, even if reading has failed; and "renamed", when a class has come, gone
 * or changed its name. */
#define SOW_TYPE_CLASSES (sow_classes_get_type ())
G_DECLARE_FINAL_TYPE (SowClasses, sow_classes, SOW, CLASSES, GObject)

/* It begins to read them. */
SowClasses *sow_classes_new (void);

/* @self owns what these return, until the next change. The first is NULL for an unknown @id. The
 * array is new, and has the named classes in the order of their names. */
const SowSavedClass *sow_classes_find (SowClasses *self, const char *id);
GPtrArray *sow_classes_list_named (SowClasses *self);

/* Takes over @saved, in place of any class with its id. What is kept during "loaded" waits for
 * the next change, so that merely opening the Lab writes nothing. If reading has failed, a list
 * without a name is never written, since it would replace the one that could not be read. */
void sow_classes_keep (SowClasses *self, SowSavedClass *saved);

void sow_classes_delete (SowClasses *self, const char *id);

/* Returns a boolean through @task once the class @id is on disk as it is now, or has failed to get
 * there. It uses the task's data. */
void sow_classes_await (SowClasses *self, const char *id, GTask *task);

G_END_DECLS
