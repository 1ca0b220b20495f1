/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-review.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"

/* A choice that gives away less than this was as good as the other, but for rounding. */
#define LEAST_MISTAKE 1e-12

/* How a game stands for the one to move, or for its winner. */
typedef struct
{
  SowPigState state;
  SowPigOdds odds;
  double best;
  /* One for each seat, so that a turn is worked out again only once a score has changed. */
  SowPigCursor *cursors[2];
} Moment;

static void
appraise (Moment *moment)
{
  if (moment->state.over)
    {
      moment->best = 1;
      return;
    }

  moment->odds = sow_pig_cursor_get_odds (moment->cursors[moment->state.seat],
                                          sow_pig_state_get_position (&moment->state));
  moment->best = MAX (moment->odds.roll, moment->odds.hold);
}

static double
get_chance (const Moment *moment, guint seat)
{
  return seat == moment->state.seat ? moment->best : 1 - moment->best;
}

static void
note_chance (SowPigReview *self, const Moment *moment)
{
  double chance = get_chance (moment, 0);

  g_array_append_val (self->chances, chance);
}

static void
review_move (SowPigReview *self, Moment *moment, const SowPigLogEntry *entry)
{
  SowPigPlayerReview *player = &self->players[entry->seat];
  gboolean held = entry->n_faces == 0;
  double chosen = held ? moment->odds.hold : moment->odds.roll;
  SowPigMistake mistake = {
    .move = self->chances->len - 1,
    .turn = moment->state.turns,
    .seat = entry->seat,
    .position = sow_pig_state_get_position (&moment->state),
    .should_hold = !held,
    .cost = moment->best - chosen,
  };

  player->n_decisions += moment->odds.can_hold;
  if (mistake.cost >= LEAST_MISTAKE)
    {
      player->n_mistakes++;
      player->mistakes += mistake.cost;
      g_array_append_val (self->mistakes, mistake);
    }

  if (held)
    sow_pig_state_hold (&moment->state);
  else
    sow_pig_state_roll (&moment->state, entry->faces);

  appraise (moment);
  note_chance (self, moment);
  if (!held)
    player->luck += get_chance (moment, entry->seat) - chosen;
}

SowPigReview *
sow_pig_review_new (SowPigGame *game, const SowPigSolution *solution, GError **error)
{
  g_autoptr (SowPigCursor) first = sow_pig_cursor_new (solution);
  g_autoptr (SowPigCursor) second = sow_pig_cursor_new (solution);
  Moment moment = { *sow_pig_game_get_opening_state (game), .cursors = { first, second } };
  guint n_entries;
  const SowPigLogEntry *log = sow_pig_game_get_log (game, &n_entries);
  SowPigReview *self;

  g_return_val_if_fail (sow_pig_solution_fits (solution, &moment.state.settings), NULL);

  if (moment.state.n_players != 2)
    {
      sow_fail (error, _ ("Only a game between two players can be reviewed"));
      return NULL;
    }

  self = g_new0 (SowPigReview, 1);
  self->chances = g_array_new (FALSE, FALSE, sizeof (double));
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (SowPigMistake));

  appraise (&moment);
  note_chance (self, &moment);
  for (guint i = 0; i < n_entries; i++)
    review_move (self, &moment, &log[i]);

  return self;
}

void
sow_pig_review_free (SowPigReview *self)
{
  g_array_unref (self->chances);
  g_array_unref (self->mistakes);
  g_free (self);
}
