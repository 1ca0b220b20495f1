/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-catalog.h"
#include "pig/strategy/sow-pig-rule.h"

G_BEGIN_DECLS

/* How a strategy makes up its mind. */
typedef enum
{
  SOW_PIG_BY_RULE,
  SOW_PIG_BY_COIN,
  SOW_PIG_BY_SOLUTION,
  /* By the solution of the game against one known opponent. */
  SOW_PIG_BY_RESPONSE,
  /* By the solution of the game for one. */
  SOW_PIG_BY_FEWEST_TURNS,
} SowPigMethod;

/* A strategy's name, understood. It never changes, so threads may share it. */
typedef struct
{
  const SowStrategyKind *kind;
  SowPigMethod method;
  /* In a game of three it sets that method aside, and plays the equilibrium. */
  gboolean solves_three;
  /* Only for SOW_PIG_BY_RULE. Most built-in strategies are rules too. */
  SowPigRule *rule;
} SowPigStrategy;

/* Reads a strategy such as "hold-at:20", or anything else that sow_pig_typed_translate() takes. */
SowPigStrategy *sow_pig_strategy_parse (const char *text, GError **error);

SowPigStrategy *sow_pig_strategy_ref (SowPigStrategy *self);
void sow_pig_strategy_unref (SowPigStrategy *self);

/* Whether @variable can change its mind, apart from its holding to win. */
gboolean sow_pig_strategy_uses (const SowPigStrategy *self, SowPigVariable variable);

/* Whether @text names a strategy that depends on its opponent's. */
gboolean sow_pig_strategy_is_response (const char *text);

/* Whether any of the NULL-terminated @texts names a strategy that solves a game of three. */
gboolean sow_pig_strategies_solve_three (const char *const *texts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigStrategy, sow_pig_strategy_unref)

G_END_DECLS
