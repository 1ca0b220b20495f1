/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-view.h"

#include "core/sow-data.h"
#include "pig/game/sow-pig-view.h"

static const char *
get_state_name (const SowClassState *state, guint seat)
{
  if (state->seats[seat].sat_after > 0)
    return "seated";
  if (state->failure != 0)
    return state->failure == SOW_PIG_WIPE_OUT ? "wipe-out" : "bust";

  return state->rolls > 0 ? "standing" : "ready";
}

static guint
get_rank (const SowClassState *state, guint seat)
{
  const SowClassSeat *seats = state->seats;
  guint rank = 1;

  if (sow_class_state_is_round_over (state))
    return sow_class_state_get_place (state, seat);
  if (state->round == 1)
    return 0;

  for (guint other = 0; other < state->n_players; other++)
    rank += seats[other].score - seats[other].gain > seats[seat].score - seats[seat].gain;

  return rank;
}

/* The state and the rolls leave out a move that is playing out, so they give no roll away. */
void
sow_class_view_write (SowGame *game, guint seat, GVariantBuilder *view)
{
  const SowClassState *state = sow_class_game_get_state (SOW_CLASS_GAME (game));
  guint n_rolls;
  const SowClassRoll *rolls = sow_class_game_get_rolls (SOW_CLASS_GAME (game), &n_rolls);

  sow_pig_view_write_dice (state->rules.dice, state->rolls > 0 ? rolls[n_rolls - 1].faces : NULL,
                           view);
  sow_data_add_boolean (view, "rolling", sow_class_game_is_rolling (SOW_CLASS_GAME (game)));
  sow_data_add_int (view, "round", state->round);
  sow_data_add_int (view, "rounds", state->rules.rounds);
  sow_data_add_int (view, "total", state->total);
  sow_data_add_boolean (view, "lost", state->failure != 0);
  sow_data_add_string (view, "state", get_state_name (state, seat));
  sow_data_add_int (view, "gain", state->seats[seat].gain);
  sow_data_add_int (view, "score", state->seats[seat].score);
  sow_data_add_int (view, "rank", get_rank (state, seat));
  sow_data_add_int (view, "n_players", state->n_players);
}

void
sow_class_view_list_moves (SowGame *game, guint seat, GStrvBuilder *moves)
{
  g_strv_builder_add (moves, "sit");
}

gboolean
sow_class_view_refuses_devices (SowGame *game)
{
  return sow_class_game_get_state (SOW_CLASS_GAME (game))->rules.on_paper;
}
