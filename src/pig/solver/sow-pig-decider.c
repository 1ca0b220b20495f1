/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/solver/sow-pig-decider.h"

#include "pig/model/sow-pig-step.h"
#include "pig/strategy/sow-pig-rule-private.h"

struct _SowPigDecider
{
  SowPigStrategy *strategy;
  int goal;

  SowPigRuleRunner *runner;
  /* The rule's answers for a batch of turn totals, from the position @known on. */
  SowPigPosition known;
  const double *answers;

  SowPigSolution *solution;
  SowPigCursor *cursor;

  SowPigHoldsFunc func;
  gpointer data;
  GDestroyNotify free_data;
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

SowPigDecider *
sow_pig_decider_new (SowPigStrategy *strategy, SowPigSolution *solution, int goal)
{
  SowPigDecider *self = g_new0 (SowPigDecider, 1);

  self->strategy = sow_pig_strategy_ref (strategy);
  self->goal = goal;
  if (strategy->rule != NULL)
    self->runner = sow_pig_rule_runner_new (strategy->rule, goal);
  if (solution != NULL)
    {
      self->solution = sow_pig_solution_ref (solution);
      self->cursor = sow_pig_cursor_new (solution);
    }

  return self;
}

SowPigDecider *
sow_pig_decider_new_for_func (SowPigStrategy *strategy,
                              int goal,
                              SowPigHoldsFunc func,
                              gpointer data,
                              GDestroyNotify free_data)
{
  SowPigDecider *self = sow_pig_decider_new (strategy, NULL, goal);

  self->func = func;
  self->data = data;
  self->free_data = free_data;

  return self;
}

void
sow_pig_decider_free (SowPigDecider *self)
{
  if (self->free_data != NULL)
    self->free_data (self->data);
  g_clear_pointer (&self->runner, sow_pig_rule_runner_free);
  sow_pig_strategy_unref (self->strategy);
  g_clear_pointer (&self->cursor, sow_pig_cursor_free);
  g_clear_pointer (&self->solution, sow_pig_solution_unref);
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
  if (SOW_PIG_WINS (position->score + position->turn, self->goal))
    return 1;
  if (self->strategy->method == SOW_PIG_BY_COIN)
    return 0.5;
  if (self->func != NULL)
    return self->func (self->data, position);

  return self->strategy->method == SOW_PIG_BY_RULE
             ? ask_rule (self, position)
             : sow_pig_cursor_get_odds (self->cursor, *position).should_hold;
}
