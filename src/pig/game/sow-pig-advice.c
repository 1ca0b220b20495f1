/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-advice.h"

#include "pig/simulator/sow-pig-simulator.h"
#include "pig/solo/sow-pig-fewest-turns.h"

#define SEED 1

static void
advise_one (const SowPigState *state, SowPigAdvice *advice)
{
  g_autoptr (SowPigFewestTurns) fewest = sow_pig_fewest_turns_new (&state->settings);
  SowPigTurnsLeft left = sow_pig_fewest_turns_get (fewest, state->scores[0], state->turn_total);

  advice->kind = SOW_PIG_ADVICE_TURNS;
  advice->roll[0] = left.roll;
  advice->hold[0] = advice->can_hold ? left.hold : 0;
  advice->should_hold = left.should_hold;
}

static gboolean
advise_two (SowPigArena *arena,
            const SowPigState *state,
            GCancellable *cancellable,
            SowPigAdvice *advice,
            GError **error)
{
  g_autoptr (SowPigSolution) solution = sow_pig_arena_dup_solution (arena, cancellable, error);
  SowPigOdds odds;

  if (solution == NULL)
    return FALSE;

  odds = sow_pig_solution_get_odds (solution, sow_pig_state_get_position (state));
  for (guint seat = 0; seat < 2; seat++)
    {
      advice->roll[seat] = seat == state->seat ? odds.roll : 1 - odds.roll;
      if (advice->can_hold)
        advice->hold[seat] = seat == state->seat ? odds.hold : 1 - odds.hold;
    }
  advice->should_hold = odds.should_hold;

  return TRUE;
}

static gboolean
advise_three (SowPigArena *arena,
              const SowPigState *state,
              GCancellable *cancellable,
              SowPigAdvice *advice,
              GError **error)
{
  g_autoptr (SowPigEquilibrium) equilibrium =
      sow_pig_arena_dup_equilibrium (arena, cancellable, error);
  SowPigTrioOdds odds;

  if (equilibrium == NULL)
    return FALSE;

  odds = sow_pig_equilibrium_get_odds (equilibrium, state);
  for (guint place = 0; place < 3; place++)
    {
      advice->roll[(state->seat + place) % 3] = odds.roll[place];
      if (advice->can_hold)
        advice->hold[(state->seat + place) % 3] = odds.hold[place];
    }
  advice->should_hold = odds.should_hold;

  return TRUE;
}

/* Fills in each seat's share of the games that are played on from a roll at @state. */
static gboolean
estimate (const SowPigPolicy *policy,
          const SowPigState *state,
          SowJob *job,
          double *shares,
          SowPigAdvice *advice,
          GError **error)
{
  SowTally tally = { .games = 1, .wins = { 1 } };

  if (!state->over &&
      !sow_pig_simulate_from (state, policy, SOW_PIG_ADVICE_GAMES, SEED, job, &tally, error))
    return FALSE;

  if (tally.unfinished == tally.games)
    advice->kind = SOW_PIG_ADVICE_GUESS;
  else
    for (guint place = 0; place < state->n_players; place++)
      shares[(state->seat + place) % state->n_players] =
          (double) tally.wins[place] / (tally.games - tally.unfinished);

  return TRUE;
}

static gboolean
advise_many (SowPigArena *arena,
             const SowPigState *state,
             GCancellable *cancellable,
             SowPigAdvice *advice,
             GError **error)
{
  g_autoptr (SowPigPolicy) policy =
      sow_pig_arena_dup_policy (arena, "optimal", NULL, cancellable, error);
  g_autoptr (SowJob) job = sow_job_new (0, cancellable);
  g_autoptr (SowPigSolution) solution = NULL;
  SowPigState held = *state;

  advice->kind = SOW_PIG_ADVICE_ESTIMATE;
  if (policy == NULL || !estimate (policy, state, job, advice->roll, advice, error))
    return FALSE;
  if (!advice->can_hold)
    return TRUE;

  sow_pig_state_hold (&held);
  if (!estimate (policy, &held, job, advice->hold, advice, error))
    return FALSE;

  advice->should_hold = advice->hold[state->seat] > advice->roll[state->seat];
  if (advice->kind == SOW_PIG_ADVICE_ESTIMATE &&
      advice->hold[state->seat] != advice->roll[state->seat])
    return TRUE;

  /* The games did not tell the moves apart, as when the mover wins none of them. */
  solution = sow_pig_arena_dup_solution (arena, cancellable, error);
  if (solution != NULL)
    advice->should_hold =
        sow_pig_solution_get_odds (solution, sow_pig_state_get_position (state)).should_hold;

  return solution != NULL;
}

gboolean
sow_pig_advise (SowPigArena *arena,
                const SowPigState *state,
                GCancellable *cancellable,
                SowPigAdvice *advice,
                GError **error)
{
  *advice = (SowPigAdvice){ SOW_PIG_ADVICE_EXACT, .can_hold = state->turn_total > 0 };

  if (state->n_players == 1)
    {
      advise_one (state, advice);
      return TRUE;
    }
  if (state->n_players == 2)
    return advise_two (arena, state, cancellable, advice, error);
  if (state->n_players == 3 && sow_pig_equilibrium_check (&state->settings, NULL))
    return advise_three (arena, state, cancellable, advice, error);

  return advise_many (arena, state, cancellable, advice, error);
}
