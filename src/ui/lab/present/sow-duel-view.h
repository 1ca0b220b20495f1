/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* One of the two computers in a duel. The text is plain, never markup. */
typedef struct
{
  const char *name;
  /* What is shown below the name. */
  const char *caption;
  const char *strategy;
  /* Its turns are only there to make a game: they go by quickly, and play does not wait after them.
   */
  gboolean is_extra;
} SowDuellist;

/* A game of Pig between two computers, large and slow enough for a class to follow. It plays one
 * turn and then waits, unless it is told to keep playing. Nothing of it is saved.
 *
 * Property: "keep-playing". Signal: "turn-ended". */
#define SOW_TYPE_DUEL_VIEW (sow_duel_view_get_type ())
G_DECLARE_FINAL_TYPE (SowDuelView, sow_duel_view, SOW, DUEL_VIEW, AdwBin)

/* Sets up a game between the two @sides, or says on screen why they cannot play. */
void sow_duel_view_start (SowDuelView *self,
                          const SowPigSettings *settings,
                          const SowDuellist *sides,
                          guint64 seed);

/* Changes the names and captions of the game on show. */
void sow_duel_view_relabel (SowDuelView *self, const SowDuellist *sides);

/* The view owns it. NULL if the sides cannot play. */
SowPigGame *sow_duel_view_get_game (SowDuelView *self);

/* Plays the next turn, or hurries the one that is being played. FALSE if the game is over. */
gboolean sow_duel_view_play_turn (SowDuelView *self);

/* Goes back to the start of the latest turn. FALSE if nothing has been played. */
gboolean sow_duel_view_take_back_turn (SowDuelView *self);

G_END_DECLS
