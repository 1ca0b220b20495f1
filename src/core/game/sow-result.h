/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"

G_BEGIN_DECLS

/* How a game stands after the last event in its record. It is a plain value that starts as zeroes.
 */
typedef struct
{
  /* The turns that are complete. */
  guint turns;
  gboolean over;
  /* Each seat's place, once the game is over. Several seats may share one, and whoever has place 1
   * has won. It is 0 for everyone in a draw, and for the losers in a record that has not been
   * replayed, since a file names only the winners. */
  guint16 places[SOW_MAX_PLAYERS];
  /* The last event has been judged, but people have yet to see it play out. */
  gboolean unseen;
} SowResult;

/* Ends the game, and places its @n_players by their @scores, the highest first. Equal scores share
 * a place, and the next one is left out: 1, 1, 3. */
void sow_result_rank (SowResult *self, const int *scores, guint n_players);

gboolean sow_result_has_won (const SowResult *self, guint seat);
guint sow_result_count_winners (const SowResult *self);

G_END_DECLS
