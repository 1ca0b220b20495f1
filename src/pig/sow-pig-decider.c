/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/sow-pig-decider.h"

#include "pig/sow-pig-rule-private.h"
#include "pig/sow-pig-solution-private.h"

struct _SowPigDecider
{
  SowPigStrategy *strategy;
  int goal;
  /* Where the batch of answers, or the sweep, begins. */
  SowPigPosition known;

  SowPigRuleRunner *runner;
  const double *answers;

  SowPigSolution *solution;
  SowPigSweep *sweep;
};

static double
ask_rule (SowPigDecider *self, const SowPigPosition *position)
{
  SowPigPosition *known = &self->known;

  if (self->answers == NULL || position->score != known->score ||
      position->opponent != known->opponent || position->rolls != known->rolls ||
      (guint) (position->turn - known->turn) >= SOW_PIG_RULE_BATCH)
    {
      *known = *position;
      known->turn -= known->turn % (SOW_PIG_RULE_BATCH / 4);
      self->answers = sow_pig_rule_run (self->runner, *known);
    }

  return self->answers[position->turn - known->turn];
}

static double
ask_solution (SowPigDecider *self, const SowPigPosition *position)
{
  if (position->score != self->known.score ||
      position->opponent / SOW_PIG_CHUNK != self->known.opponent / SOW_PIG_CHUNK)
    {
      self->known = *position;
      sow_pig_solution_sweep (self->solution, position->score, position->opponent, self->sweep);
    }

  return sow_pig_solution_read_odds (self->solution, self->sweep, *position).should_hold;
}

SowPigDecider *
sow_pig_decider_new (SowPigStrategy *strategy, SowPigSolution *solution, int goal)
{
  SowPigDecider *self = g_new0 (SowPigDecider, 1);

  self->strategy = sow_pig_strategy_ref (strategy);
  self->goal = goal;
  self->known.score = -1;
  if (strategy->rule != NULL)
    self->runner = sow_pig_rule_runner_new (strategy->rule, goal);
  if (solution != NULL)
    {
      self->solution = sow_pig_solution_ref (solution);
      self->sweep = sow_pig_sweep_new (goal);
    }

  return self;
}

void
sow_pig_decider_free (SowPigDecider *self)
{
  g_clear_pointer (&self->runner, sow_pig_rule_runner_free);
  sow_pig_strategy_unref (self->strategy);
  g_clear_pointer (&self->solution, sow_pig_solution_unref);
  g_aligned_free (self->sweep);
  g_free (self);
}

const SowPigStrategy *
sow_pig_decider_get_strategy (const SowPigDecider *self)
{
  return self->strategy;
}

gboolean
sow_pig_decider_counts_rolls (const SowPigDecider *self)
{
  return sow_pig_strategy_uses (self->strategy, SOW_PIG_VARIABLE_ROLLS);
}

double
sow_pig_decider_ask (SowPigDecider *self, const SowPigPosition *position)
{
  if (position->turn == 0)
    return 0;
  if (position->turn >= self->goal - position->score)
    return 1;
  if (self->strategy->method == SOW_PIG_BY_COIN)
    return 0.5;

  return self->strategy->method == SOW_PIG_BY_RULE ? ask_rule (self, position)
                                                   : ask_solution (self, position);
}
