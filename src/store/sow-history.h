/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-record.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* What the history knows of a game without loading its events. It belongs to one thread at a time.
 */
#define SOW_TYPE_HISTORY_ENTRY (sow_history_entry_get_type ())
G_DECLARE_FINAL_TYPE (SowHistoryEntry, sow_history_entry, SOW, HISTORY_ENTRY, GObject)

/* The entry owns what these return. The heading is the game's record without its opening and
 * events, or NULL if the game is damaged. */
const char *sow_history_entry_get_id (SowHistoryEntry *self);
SowRecord *sow_history_entry_get_heading (SowHistoryEntry *self);

/* When the last move was saved, in seconds since 1970. */
gint64 sow_history_entry_get_played (SowHistoryEntry *self);

/* Whether two entries are of one game, and say the same about it. */
gboolean sow_history_entry_equal (SowHistoryEntry *a, SowHistoryEntry *b);

/* Which games to list. A member that is NULL lets all through. */
typedef struct
{
  /* Each word must occur in a player's name or strategy, the kind of game, a setting such as
   * "two-dice", or the date as in 2031-05-17. */
  const char *search;
  const char *kind;
  /* A saved player's name. */
  const char *player;
  /* No more than this many of the newest, unless it is 0. */
  guint limit;
} SowHistoryFilter;

/* The games that pass @filter, which may be NULL, newest first, as a new array of entries. */
GPtrArray *sow_database_list_games (SowDatabase *self,
                                    const SowHistoryFilter *filter,
                                    GError **error);

/* For the @record of a game alone: the fewest turns in which its player has finished another that
 * @compares with it, or 0 if there is none. @compares is given the two records. */
gboolean sow_database_find_fewest_turns (SowDatabase *self,
                                         SowRecord *record,
                                         GEqualFunc compares,
                                         guint *turns,
                                         GError **error);

G_END_DECLS
