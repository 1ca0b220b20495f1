/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <locale.h>
#include <math.h>
#include <string.h>

#include "fixtures.h"
#include "pig/solver/sow-pig-decider.h"
#include "pig/strategy/sow-pig-catalog.h"

#define GOAL 100

static const SowPigPosition position = { .score = 30, .opponent = 42, .turn = 22, .rolls = 5 };

static double
decide (const char *text, SowPigPosition at)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowPigStrategy) strategy = sow_pig_strategy_parse (text, &error);

  g_autoptr (SowPigDecider) decider = NULL;

  g_assert_no_error (error);
  decider = sow_pig_decider_new (strategy, NULL, GOAL);
  return sow_pig_decider_ask (decider, &at);
}

static void
assert_rule (const char *rule, gboolean expected)
{
  g_autofree char *text = g_strconcat ("rule:", rule, NULL);

  if (decide (text, position) != expected)
    g_test_fail_printf ("“%s” should be %s", rule, expected ? "true" : "false");
}

static void
test_meaning (void)
{
  static const char *const truths[] = {
    "score = 30 and opponent = 42 and turn = 22 and rolls = 5 and goal = 100",
    "1 + 2 * 3 = 7",
    "(1 + 2) * 3 = 9",
    "10 - 4 - 3 = 3",
    "12 / 4 / 2 = 1.5",
    "2 * 7 % 4 = 2",
    "--2 = +2",
    "7 / 2 = 3.5",
    ".5 = 0.50",
    "-7 % 3 = 2",
    "7 % -3 = -2",
    "-6 % 3 = 0",
    "5.5 % 2 = 1.5",
    "turn / 0 = 0",
    "0 / 0 = 0",
    "turn % 0 = 0",
    "round(2.5) = 3",
    "round(-2.5) = -3",
    "round(2.49) = 2",
    "floor(-1.5) = -2",
    "ceil(-1.5) = -1",
    "abs(score - opponent) = 12",
    "min(3, 1, 2) = 1",
    "max(turn, score) = 30",
    "20 <= turn <= 25",
    "25 > turn > 20 > rolls",
    "not 1 < turn < 2",
    "not turn < 20",
    "!turn < 20",
    "not not turn = 22",
    "turn = 22 or turn = 0 and turn = 1",
    "not turn = 22 or rolls = 5",
    "turn > 0 && (turn < 0 || turn == 22)",
    "TURN >= 20 And Rolls != 4",
    "turn≥22",
    "turn ≤ 22",
    "22 ≦ turn ≧ 22",
    "turn ≠ 3",
    "2 × 11 = turn",
    "30 − 8 = turn",
    "30 – 8 = turn",
    "30 — 8 = turn",
    "“turn = 22”",
    "44 ÷ 2 = turn",
    "\tturn\u00a0>=\u202f20\r\n",
    "（ｔｕｒｎ ＞＝ ２０）",
  };

  for (guint i = 0; i < G_N_ELEMENTS (truths); i++)
    {
      g_autofree char *opposite = g_strdup_printf ("not (%s)", truths[i]);

      assert_rule (truths[i], TRUE);
      assert_rule (opposite, FALSE);
    }
}

static void
test_decimal_comma_locale (void)
{
  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  assert_rule ("2.5 * 2 = 5", TRUE);
  g_assert_nonnull (setlocale (LC_NUMERIC, "C"));
}

static void
assert_fault (const char *text, guint start, guint end, const char *part)
{
  g_autofree char *column = g_strdup_printf ("Column %u: ", start + 1);
  g_autoptr (GError) error = NULL;
  g_auto (SowFault) span = { 0 };

  g_test_message ("Expecting: %s", part);
  g_assert_null (sow_pig_rule_parse (text, &span, &error));
  g_assert_cmpuint (span.start, ==, start);
  g_assert_cmpuint (span.end, ==, end);
  g_assert_false (g_str_has_prefix (error->message, column));
  assert_refused (&error, part);

  g_assert_null (sow_pig_rule_parse (text, NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, column));
  assert_refused (&error, part);
}

static void
test_faults (void)
{
  assert_fault ("", 0, 0, "needs a condition");
  assert_fault ("20", 0, 2, "Did you mean “turn >= 20”");
  assert_fault ("turn", 0, 4, "Did you mean “turn >= 20”");
  assert_fault ("turn = 20 or 25", 13, 15, "Did you mean “turn >= 25”");
  assert_fault ("trun >= 20", 0, 4, "Did you mean “turn”");
  assert_fault ("turn ≥ 20 × oponent", 12, 19, "Did you mean “opponent”");
  assert_fault ("opp > 3", 0, 3, "Did you mean “opponent”");
  assert_fault ("Total > 3", 0, 5, "“Total” is unknown. Did you mean “turn”");
  assert_fault ("ceiling(turn) > 3", 0, 7, "Did you mean “ceil”");
  assert_fault ("banana > 3", 0, 6, "score, opponent, turn, rolls or goal");
  assert_fault ("turn => 20", 5, 7, "Did you mean “>=”");
  assert_fault ("turn > 2 & rolls > 2", 9, 10, "Did you mean “and”");
  assert_fault ("turn > 🐷", 7, 8, "is unknown");
  assert_fault ("turn >=", 7, 7, "missing at the end");
  assert_fault (">= 20", 0, 2, "missing before “>=”");
  assert_fault ("turn > 2 and < 9", 13, 14, "missing before “<”");
  assert_fault ("2turn > 9", 1, 5, "missing before “turn”");
  assert_fault ("(turn > 2", 9, 9, "“)” is missing");
  assert_fault ("turn > 2)", 8, 9, "has no “(”");
  assert_fault ("turn > 2,5", 8, 9, "2.5");
  assert_fault ("turn > 1.2.3", 7, 12, "one decimal point");
  assert_fault ("turn > 1000000001", 7, 17, "1000000000");
  assert_fault ("abs turn > 2", 4, 8, "“(” is missing");
  assert_fault ("min(turn) > 2", 8, 9, "two or more");
  assert_fault ("abs(1, 2) > 2", 5, 6, "Only min and max");
  assert_fault ("(turn > 2) + 1 > 1", 0, 10, "a number is needed");
  assert_fault ("not 5", 4, 5, "not a condition");
  assert_fault ("turn\xff > 2", 4, 4, "UTF-8");
}

static void
test_limits (void)
{
  g_autofree char *longest = g_strdup_printf ("%-*s", SOW_PIG_RULE_MAX_LENGTH, "turn > 2");
  g_autofree char *too_long = g_strconcat (longest, " ", NULL);
  g_autofree char *opening = g_strnfill (SOW_PIG_RULE_MAX_NESTING, '(');
  g_autofree char *closing = g_strnfill (SOW_PIG_RULE_MAX_NESTING, ')');
  g_autofree char *deepest = g_strconcat (opening, "turn > 2", closing, NULL);
  g_autofree char *too_deep = g_strconcat ("!", deepest, NULL);
  g_autoptr (SowPigArena) highest = make_arena ("pig", 200, 0);
  g_autoptr (SowPigArena) too_high = make_arena ("pig", 201, 0);
  g_autoptr (GError) error = NULL;

  assert_rule (longest, TRUE);
  assert_fault (too_long, 1000, 1001, "at most 1000 characters");
  assert_rule (deepest, TRUE);
  assert_fault (too_deep, 32, 33, "at most 32 levels");

  g_assert_true (sow_pig_arena_check (highest, "rule:rolls > 3", NULL));
  g_assert_true (sow_pig_arena_check (too_high, "rolls:4", NULL));
  g_assert_false (sow_pig_arena_check (too_high, "rule:rolls > 3", &error));
  assert_refused (&error, "up to a goal of 200");
}

/* Writes a random expression, and returns its value at @at. */
static double
write_number (GString *text, SowRandom *random, SowPigPosition at, guint depth)
{
  static const char *const names[] = {
    "score", "Opponent", "TURN", "rolls", "goal", "3", "0", "2.5"
  };
  static const char *const forms[][2] = { { "(", "+" },      { "(", " - " },  { "(", "×" },
                                          { "(", "/" },      { "min(", "," }, { "max (", ", " },
                                          { "floor(", "-" }, { "abs(", "+" } };
  const double values[] = { at.score, at.opponent, at.turn, at.rolls, GOAL, 3, 0, 2.5 };
  guint choice = sow_random_below (random, G_N_ELEMENTS (names));
  double a, b;

  if (sow_random_below (random, 5) <= depth)
    {
      g_string_append (text, names[choice]);
      return values[choice];
    }

  g_string_append (text, forms[choice][0]);
  a = write_number (text, random, at, depth + 1);
  g_string_append (text, forms[choice][1]);
  b = write_number (text, random, at, depth + 1);
  g_string_append (text, ")");

  return (double[]){ a + b,       a - b,       a * b,         b != 0 ? a / b : 0,
                     fmin (a, b), fmax (a, b), floor (a - b), fabs (a + b) }[choice];
}

static gboolean
write_rule (GString *text, guint64 seed, SowPigPosition at)
{
  SowRandom random;
  double a;

  sow_random_init (&random, seed);
  g_string_assign (text, "rule:");
  a = write_number (text, &random, at, 0);
  g_string_append (text, " <= ");

  return a <= write_number (text, &random, at, 0);
}

/* One decider is asked about positions that differ in one variable at a time, as it reuses work. */
static void
test_random_expressions (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  SowRandom random;

  sow_random_init (&random, 1);
  for (guint seed = 0; seed < 1000; seed++)
    {
      g_autoptr (SowPigStrategy) strategy = NULL;
      g_autoptr (SowPigDecider) decider = NULL;
      SowPigPosition at = position;
      int *variables[] = { &at.score, &at.opponent, &at.turn, &at.rolls };

      write_rule (text, seed, at);
      strategy = sow_pig_strategy_parse (text->str, NULL);
      g_assert_nonnull (strategy);
      decider = sow_pig_decider_new (strategy, NULL, GOAL);

      for (guint i = 0; i < 20; i++)
        {
          guint variable = sow_random_below (&random, 4);

          *variables[variable] = 1 + sow_random_below (&random, GOAL / 2 - 1);
          g_assert_cmpfloat (sow_pig_decider_ask (decider, &at), ==, write_rule (text, seed, at));
        }
    }
}

/* Whatever is typed is a rule, or has one line of error that points into it. */
static void
test_damaged_rules (void)
{
  static const char *const pieces[] = { "(", ")", ",", " not ", "-",    "<",   "=",    ".",
                                        "9", "≥", "é", "\n",    "\x80", "min", " or ", "İ" };
  g_autoptr (GString) text = g_string_new (NULL);
  SowRandom random;

  sow_random_init (&random, 2);
  for (guint seed = 0; seed < 20000; seed++)
    {
      g_autoptr (SowPigRule) rule = NULL;
      g_autoptr (GError) error = NULL;
      g_auto (SowFault) span = { 0 };
      guint place;

      write_rule (text, seed, position);
      g_string_erase (text, 0, strlen ("rule:"));
      place = sow_random_below (&random, text->len);
      g_string_erase (text, place, seed % 2);
      g_string_insert (text, place, pieces[sow_random_below (&random, G_N_ELEMENTS (pieces))]);

      rule = sow_pig_rule_parse (text->str, &span, &error);
      if (rule != NULL)
        continue;

      g_assert_true (span.start <= span.end && span.end <= text->len);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_null (strchr (error->message, '\n'));
    }
}

static void
test_examples (void)
{
  g_autoptr (SowPigArena) arena = make_arena ("pig", GOAL, 0);
  const SowPigRuleExample *example;

  for (guint i = 0; (example = sow_pig_rule_get_example (i)) != NULL; i++)
    {
      g_autofree char *text = g_strconcat ("rule:", example->text, NULL);

      g_assert_cmpfloat (evaluate (arena, text, "hold-at:20").first, >, 0.5);
    }
}

static void
test_strategies (void)
{
  static const struct
  {
    const char *strategy;
    SowPigPosition position;
    double holds;
  } cases[] = {
    { "hold-at:20", { 0, 0, 19 }, 0 },    { " Hold-At: 20", { 0, 0, 20 }, 1 },
    { "hold-at:1000", { 90, 0, 10 }, 1 }, { "rolls:3", { 0, 0, 12, 2 }, 0 },
    { "rolls:3", { 0, 0, 6, 3 }, 1 },     { "random", { 0, 0, 0 }, 0 },
    { "random", { 0, 0, 2 }, 0.5 },       { "random", { 98, 0, 2 }, 1 },
    { "rule:1 = 1", { 0, 0, 0 }, 0 },     { "rule:1 = 2", { 95, 0, 5 }, 1 },
    { "keep-pace", { 0, 3, 21 }, 1 },     { "keep-pace", { 0, 4, 21 }, 0 },
    { "keep-pace", { 4, 0, 20 }, 1 },     { "keep-pace", { 70, 70, 21 }, 1 },
    { "keep-pace", { 71, 0, 28 }, 0 },    { "keep-pace", { 0, 71, 99 }, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpfloat (decide (cases[i].strategy, cases[i].position), ==, cases[i].holds);
}

static void
test_wrong_strategies (void)
{
  static const char *const cases[][2] = {
    { "hold-at:0", "from 1 to 1000" },
    { "rolls:1001", "from 1 to 1000" },
    { "hold-at:2 or 1", "whole number" },
    { "hold-at", "hold-at:20" },
    { "optimal:3", "no parameter" },
    { "greedy", "keep-pace" },
    { "rule:20", "Column 1" },
  };
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_false (sow_pig_get_catalog ()->check (cases[i][0], &error));
      assert_refused (&error, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rule/meaning", test_meaning);
  g_test_add_func ("/rule/faults", test_faults);
  g_test_add_func ("/rule/limits", test_limits);
  g_test_add_func ("/rule/random-expressions", test_random_expressions);
  g_test_add_func ("/rule/damaged", test_damaged_rules);
  g_test_add_func ("/rule/examples", test_examples);
  g_test_add_func ("/rule/decimal-comma-locale", test_decimal_comma_locale);
  g_test_add_func ("/strategy/choices", test_strategies);
  g_test_add_func ("/strategy/wrong", test_wrong_strategies);

  return g_test_run ();
}
