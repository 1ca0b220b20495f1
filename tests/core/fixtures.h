/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-game.h"

G_BEGIN_DECLS

/* The smallest game that uses all of SowGame. Players take turns to add 1 to 3 to a shared total,
 * and whoever reaches the goal wins. Every event takes a second to play out, and holds a number
 * drawn by chance that changes nothing. */
#define TOY_TYPE_GAME (toy_game_get_type ())
G_DECLARE_FINAL_TYPE (ToyGame, toy_game, TOY, GAME, SowGame)

/* The total that is on show. */
guint toy_game_get_total (SowGame *game);

/* The seconds of the current event that have played out. */
double toy_game_get_elapsed (SowGame *game);

/* A floating move. */
GVariant *toy_move_new (int steps);

/* A game to 10 for @names, which are apart by commas. Names that begin with "Bot" are computers. */
SowRecord *toy_record_new (const char *names, guint64 seed);
SowGame *toy_game_new (const char *names, guint64 seed);

/* Plays each digit of @steps as a move, and settles it. */
void toy_game_play (SowGame *game, const char *steps);

GListModel *make_players (const char *names);
guint count_events (SowGame *game);

/* Data from GVariant's text form, as a full reference. */
GVariant *parse_data (const char *text);

/* A copy of @object in which @key is the value that @text spells, or is gone if @text is NULL. */
GVariant *replace_member (GVariant *object, const char *key, const char *text);

/* Asserts that *@error is the input's fault and says @message, and clears it. */
void assert_fault (GError **error, const char *message);

/* A handler for g_signal_connect_swapped() that counts emissions. */
void count_call (guint *count);

G_END_DECLS
