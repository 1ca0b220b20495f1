/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-computer.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "pig/model/sow-pig-move.h"
#include "pig/solver/sow-pig-decider.h"

/* Plays on for a strategy that an old record names and this version does not know. */
#define STAND_IN "hold-at:20"

struct _SowPigComputer
{
  SowPigArena *arena;
  SowPigStrategy *strategy;
  SowPigPosition position;
};

static SowPigStrategy *
parse (const char *text, GError **error)
{
  g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (text, error);

  if (strategy != NULL && strategy->kind->lab_only)
    {
      sow_fail (error, _ ("The strategy %s plays only in the Lab, not at a table"),
                strategy->kind->id);
      return NULL;
    }

  return g_steal_pointer (&strategy);
}

gboolean
sow_pig_computer_check (const char *strategy, GError **error)
{
  g_autoptr (SowPigStrategy) parsed = parse (strategy, error);

  return parsed != NULL;
}

SowPigComputer *
sow_pig_computer_new (SowPigArena *arena, const char *strategy, SowPigPosition position)
{
  SowPigComputer *self = g_new (SowPigComputer, 1);

  self->arena = g_object_ref (arena);
  self->strategy = parse (strategy, NULL);
  if (self->strategy == NULL)
    self->strategy = parse (STAND_IN, NULL);
  self->position = position;

  return self;
}

void
sow_pig_computer_free (SowPigComputer *self)
{
  g_object_unref (self->arena);
  sow_pig_strategy_unref (self->strategy);
  g_free (self);
}

GVariant *
sow_pig_computer_choose (SowPigComputer *self, SowRandom *random, GCancellable *cancellable)
{
  g_autoptr (SowPigSolution) solution = NULL;
  g_autoptr (SowPigDecider) decider = NULL;
  int goal = sow_pig_arena_get_settings (self->arena)->goal;
  double chance;

  if (self->strategy->method == SOW_PIG_BY_SOLUTION)
    {
      solution = sow_pig_arena_dup_solution (self->arena, cancellable, NULL);
      if (solution == NULL)
        return NULL;
    }

  decider = sow_pig_decider_new (self->strategy, solution, goal);
  chance = sow_pig_decider_ask (decider, &self->position);

  return g_variant_ref_sink (sow_random_between (random, 0, 1) < chance
                                 ? sow_pig_move_hold ()
                                 : sow_pig_move_roll (NULL, 0));
}
