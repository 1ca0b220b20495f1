/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-catalog.h"

G_BEGIN_DECLS

#define SOW_MAX_ENTRIES 256

/* The strategies in a tournament, each under a name that no other has. */
typedef struct _SowEntries SowEntries;

/* An empty list for the strategies of @catalog. */
SowEntries *sow_entries_new (const SowCatalog *catalog);
SowEntries *sow_entries_copy (SowEntries *self);
void sow_entries_free (SowEntries *self);

/* Refuses a wrong strategy, an unfit name, or one entry too many. With a NULL @name the entry goes
 * by its strategy as it is typed here. A name that is taken gets a number, as in "Ann (2)". */
gboolean sow_entries_add (SowEntries *self, const char *name, const char *strategy, GError **error);

/* Adds entry number @index of @other, under the name that it goes by there. There must be room. */
void sow_entries_add_from (SowEntries *self, SowEntries *other, guint index);

/* Which guest of a room handed an entry in, or NULL, so that their feedback finds them. It is set
 * for the entry that has just been added, and the list owns its copy. */
void sow_entries_set_last_guest (SowEntries *self, const char *guest);
const char *sow_entries_get_guest (SowEntries *self, guint index);

const SowCatalog *sow_entries_get_catalog (SowEntries *self);
guint sow_entries_get_length (SowEntries *self);

/* The list owns what these return. A name is one line of printable text. */
const char *sow_entries_get_name (SowEntries *self, guint index);
const char *sow_entries_get_strategy (SowEntries *self, guint index);

/* The name that the entry was added with, or NULL. Unlike the name that it goes by, which may be a
 * long rule or have gained a number, it is fit to be added again. The list owns it. */
const char *sow_entries_get_given_name (SowEntries *self, guint index);

/* A number for choosing the entry's dice. It depends on the strategy and on how often that has come
 * before, and not on the name, letter case, spacing or the other entries. */
guint64 sow_entries_get_stream (SowEntries *self, guint index);

/* Whether any entry has a name of its own, so that its strategy needs showing beside it. */
gboolean sow_entries_are_named (SowEntries *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowEntries, sow_entries_free)

G_END_DECLS
