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
  SowPigState state;
};

static SowPigStrategy *
parse (const char *text, const SowPigSettings *settings, guint n_players, GError **error)
{
  g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (text, error);

  if (strategy == NULL ||
      (strategy->solves_three && n_players == 3 && !sow_pig_equilibrium_check (settings, error)))
    return NULL;

  if (strategy->kind->lab_only)
    {
      sow_fail (error, _ ("The strategy %s plays only in the Lab, not at a table"),
                strategy->kind->id);
      return NULL;
    }

  return g_steal_pointer (&strategy);
}

/* The chance that it holds. It means nothing if it is cancelled. */
static double
decide (SowPigComputer *self, GCancellable *cancellable)
{
  SowPigPosition position = sow_pig_state_get_position (&self->state);
  const SowPigSettings *settings = &self->state.settings;
  g_autoptr (SowPigEquilibrium) equilibrium = NULL;
  g_autoptr (SowPigDecider) decider = NULL;

  if (self->strategy->solves_three && self->state.n_players == 3)
    {
      equilibrium = sow_pig_arena_dup_equilibrium (self->arena, cancellable, NULL);

      return equilibrium != NULL &&
             sow_pig_equilibrium_get_odds (equilibrium, &self->state).should_hold;
    }

  /* The arena would refuse some rules that are too slow to compare, but can well be played. */
  decider = self->strategy->method == SOW_PIG_BY_RULE
                ? sow_pig_decider_new (self->strategy, NULL, settings->goal)
                : sow_pig_arena_new_decider (self->arena, self->strategy->kind->id, NULL,
                                             cancellable, NULL);

  return decider != NULL ? sow_pig_decider_ask (decider, &position) : 0;
}

gboolean
sow_pig_computer_check (const char *strategy, GError **error)
{
  SowPigSettings settings = sow_pig_settings_default (NULL);

  return sow_pig_computer_check_game (strategy, &settings, 2, error);
}

gboolean
sow_pig_computer_check_game (const char *strategy,
                             const SowPigSettings *settings,
                             guint n_players,
                             GError **error)
{
  g_autoptr (SowPigStrategy) parsed = parse (strategy, settings, n_players, error);

  return parsed != NULL;
}

SowPigComputer *
sow_pig_computer_new (SowPigArena *arena, const char *strategy, const SowPigState *state)
{
  SowPigComputer *self = g_new (SowPigComputer, 1);

  self->arena = g_object_ref (arena);
  self->strategy = parse (strategy, &state->settings, state->n_players, NULL);
  if (self->strategy == NULL)
    self->strategy = sow_pig_strategy_parse (STAND_IN, NULL);
  self->state = *state;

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
  double chance = decide (self, cancellable);

  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  return g_variant_ref_sink (sow_random_between (random, 0, 1) < chance
                                 ? sow_pig_move_hold ()
                                 : sow_pig_move_roll (NULL, 0));
}
