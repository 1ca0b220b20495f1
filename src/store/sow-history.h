/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-record.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* What the history knows of a game without loading its events. */
#define SOW_TYPE_HISTORY_ENTRY (sow_history_entry_get_type ())
G_DECLARE_FINAL_TYPE (SowHistoryEntry, sow_history_entry, SOW, HISTORY_ENTRY, GObject)

/* The game's record without its opening and events: id, kind, players, settings and result. The
 * entry owns it. NULL if the game cannot be read any more. */
SowRecord *sow_history_entry_get_heading (SowHistoryEntry *self);

guint sow_history_entry_get_n_events (SowHistoryEntry *self);

/* When the last move was saved, in seconds since 1970. */
gint64 sow_history_entry_get_played (SowHistoryEntry *self);

/* The seat of the saved player whom the history's filter names. */
guint sow_history_entry_get_seat (SowHistoryEntry *self);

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

/* A GListModel of SowHistoryEntry, newest first, that reads each entry only when it is asked for.
 * It is empty until sow_history_select(), and belongs to one thread at a time. */
#define SOW_TYPE_HISTORY (sow_history_get_type ())
G_DECLARE_FINAL_TYPE (SowHistory, sow_history, SOW, HISTORY, GObject)

SowHistory *sow_history_new (SowDatabase *database);

/* Lists the games that pass @filter, which may be NULL. Call it again to see later changes. */
gboolean sow_history_select (SowHistory *self, const SowHistoryFilter *filter, GError **error);

G_END_DECLS
