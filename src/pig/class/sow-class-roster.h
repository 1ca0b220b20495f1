/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"

G_BEGIN_DECLS

/* The players of a whole-class game, in a list of SowPlayer, and as the text that a teacher types
 * or pastes. That has a line for each:
 *
 *   Ann               a pupil
 *   Hal = stop at 20  a strategy with a name; a tab, as between pasted cells, does as well as "="
 *   hold-at:20        a strategy that goes by what was typed
 *   Optimal =         a pupil, whatever the name looks like
 *
 * A text of a single line may also be names with commas between them. Pasted cells that hold an
 * e-mail address are left out, and the others make up the name. */

/* Appends a player, with a NULL @strategy for a pupil. A name that is too long is cut short, and
 * one that is taken gets a number, as in "Ann (2)". Refuses an unfit name, and one player too many.
 */
gboolean sow_class_roster_add (GListStore *players,
                               const char *name,
                               const char *strategy,
                               GError **error);

/* Appends the one player of a game that is scored on paper. */
void sow_class_roster_add_class (GListStore *players);

/* The seats of the pupils whose names have words that begin as those of @typed do, in any script
 * and letter case, with or without accents. The name that is just what was typed comes first, and
 * then those that begin with it. The caller unrefs the array of guint8. */
GArray *sow_class_roster_find (GListModel *players, const char *typed);

/* A new list, which may be empty, or NULL with an error that names the line. */
GListStore *sow_class_roster_parse (const char *text, GError **error);

/* Appends a line to @text that is read as that player. */
void sow_class_roster_write (GString *text, const char *name, const char *strategy);

G_END_DECLS
