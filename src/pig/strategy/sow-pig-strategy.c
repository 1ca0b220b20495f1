/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/strategy/sow-pig-strategy.h"

#include <glib/gi18n.h>

#include "core/sow-parse.h"
#include "pig/strategy/sow-pig-catalog.h"
#include "pig/strategy/sow-pig-typed.h"

#define MAX_PARAMETER 1000

typedef struct
{
  SowStrategyKind kind;
  SowPigMethod method;
  gboolean solves_three;
  /* The rule, which the parameter completes if there is one. */
  const char *rule;
} Row;

/* clang-format off */
static const Row rows[] = {
  {
    .kind = {
      .id = "hold-at",
      .title = N_ ("Hold at a Total"),
      .explanation = N_ ("Holds once the turn total reaches a fixed number."),
      .parameter = SOW_PARAMETER_NUMBER,
      .parameter_title = N_ ("Turn Total"),
      .parameter_default = "20", .parameter_min = 1, .parameter_max = MAX_PARAMETER,
    },
    .rule = "turn >= ",
  },
  {
    .kind = {
      .id = "rolls",
      .title = N_ ("Count the Rolls"),
      .explanation = N_ ("Holds after a fixed number of rolls."),
      .parameter = SOW_PARAMETER_NUMBER,
      .parameter_title = N_ ("Rolls"),
      .parameter_default = "5", .parameter_min = 1, .parameter_max = MAX_PARAMETER,
    },
    .rule = "rolls >= ",
  },
  {
    .kind = {
      .id = "random",
      .title = N_ ("Random"),
      .explanation = N_ ("Tosses a coin to choose between rolling and holding."),
    },
    .method = SOW_PIG_BY_COIN,
  },
  {
    .kind = {
      .id = "keep-pace",
      .title = N_ ("Keep Pace"),
      .explanation = N_ ("Risks more when behind and less when ahead, and races for the goal near the end."),
    },
    .rule = "max (score, opponent) < goal - 29 and turn >= 21 + round ((opponent - score) / 8)",
  },
  {
    .kind = {
      .id = "optimal",
      .title = N_ ("Optimal"),
      .explanation = N_ ("Makes the move with the best chance to win a two-player game."),
    },
    .method = SOW_PIG_BY_SOLUTION,
  },
  {
    .kind = {
      .id = "equilibrium",
      .title = N_ ("Equilibrium"),
      .explanation = N_ ("Makes the move with the best chance to win a game of two or of three."),
    },
    .method = SOW_PIG_BY_SOLUTION,
    .solves_three = TRUE,
  },
  {
    .kind = {
      .id = "fewest-turns",
      .title = N_ ("Fewest Turns"),
      .explanation = N_ ("Reaches the goal in the fewest turns on average, whatever the others do."),
    },
    .method = SOW_PIG_BY_FEWEST_TURNS,
  },
  {
    .kind = {
      .id = "best-response",
      .title = N_ ("Best Response"),
      .explanation = N_ ("Knows its opponent’s strategy and makes the most of its faults."),
      .lab_only = TRUE,
    },
    .method = SOW_PIG_BY_RESPONSE,
  },
  {
    .kind = {
      .id = "rule",
      .title = N_ ("Your Own Rule"),
      .explanation = N_ ("Holds when a condition that you write is true."),
      .parameter = SOW_PARAMETER_RULE,
      .parameter_title = N_ ("Hold When"),
      .parameter_default = "turn >= 20",
    },
    .rule = "",
  },
};
/* clang-format on */

static const SowStrategyKind *
get_kind (guint index)
{
  return index < G_N_ELEMENTS (rows) ? &rows[index].kind : NULL;
}

static gboolean
check (const char *text, GError **error)
{
  g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (text, error);

  return strategy != NULL;
}

static char *
translate (const char *typed, GError **error)
{
  return sow_pig_typed_translate (typed, NULL, error);
}

static SowPigRule *
compile (const Row *row, const char *parameter, GError **error)
{
  const SowStrategyKind *kind = &row->kind;
  g_autofree char *text = NULL;

  if (kind->parameter == SOW_PARAMETER_NUMBER)
    {
      /* Translators: %s is a strategy, such as hold-at. "must be a whole number" follows. */
      g_autofree char *what = g_strdup_printf (_ ("The N of %s:N"), kind->id);
      gint64 number;

      if (!sow_parse_int (parameter, what, kind->parameter_min, kind->parameter_max, &number,
                          error))
        return NULL;
      text = g_strdup_printf ("%s%d", row->rule, (int) number);
    }
  else
    text = g_strconcat (row->rule, parameter, NULL);

  return sow_pig_rule_parse (text, NULL, error);
}

static void
clear (gpointer data)
{
  SowPigStrategy *self = data;

  g_clear_pointer (&self->rule, sow_pig_rule_free);
}

const SowCatalog *
sow_pig_get_catalog (void)
{
  static const SowCatalog catalog = { get_kind, check, translate };

  return &catalog;
}

SowPigStrategy *
sow_pig_strategy_parse (const char *text, GError **error)
{
  g_autoptr (SowPigStrategy) self = g_atomic_rc_box_new0 (SowPigStrategy);
  g_autofree char *name = translate (text, error);
  const char *parameter;
  guint index;

  if (name == NULL ||
      !sow_catalog_look_up (sow_pig_get_catalog (), name, &index, &parameter, error))
    return NULL;

  self->kind = &rows[index].kind;
  self->method = rows[index].method;
  self->solves_three = rows[index].solves_three;
  if (self->method == SOW_PIG_BY_RULE)
    {
      self->rule = compile (&rows[index], parameter, error);
      if (self->rule == NULL)
        return NULL;
    }

  return g_steal_pointer (&self);
}

SowPigStrategy *
sow_pig_strategy_ref (SowPigStrategy *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sow_pig_strategy_unref (SowPigStrategy *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
sow_pig_strategy_uses (const SowPigStrategy *self, SowPigVariable variable)
{
  if (self->method == SOW_PIG_BY_RULE)
    return sow_pig_rule_uses (self->rule, variable);
  if (self->method == SOW_PIG_BY_FEWEST_TURNS && variable == SOW_PIG_VARIABLE_OPPONENT)
    return FALSE;

  return self->method != SOW_PIG_BY_COIN && variable != SOW_PIG_VARIABLE_ROLLS;
}

gboolean
sow_pig_strategy_is_response (const char *text)
{
  g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (text, NULL);

  return strategy != NULL && strategy->method == SOW_PIG_BY_RESPONSE;
}

gboolean
sow_pig_strategies_solve_three (const char *const *texts)
{
  for (guint i = 0; texts[i] != NULL; i++)
    {
      g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (texts[i], NULL);

      if (strategy != NULL && strategy->solves_three)
        return TRUE;
    }

  return FALSE;
}
