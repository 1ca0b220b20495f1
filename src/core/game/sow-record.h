/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-result.h"

G_BEGIN_DECLS

#define SOW_MAX_EVENTS 1000000

/* A game written down: who played under which settings, and each event. An event is a move with
 * what came of it, as data (see sow-data.h) that only the game understands. A record only grows. */
#define SOW_TYPE_RECORD (sow_record_get_type ())
G_DECLARE_FINAL_TYPE (SowRecord, sow_record, SOW, RECORD, GObject)

/* A game that has yet to begin. It takes copies of @players. */
SowRecord *sow_record_new (const char *kind,
                           GListModel *players,
                           guint first_seat,
                           GVariant *settings,
                           guint64 seed);

/* The same players and settings, with the next seat starting. */
SowRecord *sow_record_new_rematch (SowRecord *previous, guint64 seed);

/* The same game as it stands now, which later moves do not reach. */
SowRecord *sow_record_dup (SowRecord *self);

/* The same game, with the same id, cut after @n_events. Its result is left for a game to find. */
SowRecord *sow_record_copy (SowRecord *self, guint n_events);

/* A new game that shares the first @n_events and then has luck of its own. */
SowRecord *sow_record_branch (SowRecord *self, guint n_events, guint64 seed);

/* Checks the shape only: sow_game_new() finds out whether the events are legal. */
SowRecord *sow_record_new_from_data (GVariant *data, GError **error);
GVariant *sow_record_to_data (SowRecord *self);

const char *sow_record_get_id (SowRecord *self);
const char *sow_record_get_kind (SowRecord *self);
guint64 sow_record_get_seed (SowRecord *self);
guint sow_record_get_first_seat (SowRecord *self);

/* Seconds since 1970. */
gint64 sow_record_get_started (SowRecord *self);

/* The record owns what these return. The opening is the position that chance set up before the
 * first move, or NULL if the game has no such thing or has not been set up. */
GListModel *sow_record_get_players (SowRecord *self);
GVariant *sow_record_get_settings (SowRecord *self);
GVariant *sow_record_get_opening (SowRecord *self);
GVariant *sow_record_get_event (SowRecord *self, guint index);
const SowResult *sow_record_get_result (SowRecord *self);

guint sow_record_get_n_events (SowRecord *self);

/* The names of all the players, or with @only_winners of those who won, as a new list. */
GStrv sow_record_list_names (SowRecord *self, gboolean only_winners);

/* For SowGame, which keeps its record, and for the store, which reads one back. */
void sow_record_set_opening (SowRecord *self, GVariant *opening);
void sow_record_append (SowRecord *self, GVariant *event);
void sow_record_set_result (SowRecord *self, const SowResult *result);

G_END_DECLS
