/* SPDX-License-Identifier: MIT */

/* Strategies in plain words: what is understood, what is refused, the read-back and the warnings.
 */

#include "config.h"

#include <string.h>

#include "pig/strategy/sow-pig-reading.h"

#define CHOICE "rule:score < opponent and turn >= 30 or score >= opponent and turn >= 20"

static void
test_understood (void)
{
  static const char *const cases[][2] = {
    { "stop at 20", "rule:turn >= 20" },
    { "hold at 20 points", "rule:turn >= 20" },
    { "bank when I have 20", "rule:turn >= 20" },
    { "I stop when I get to 20 or more", "rule:turn >= 20" },
    { "roll until 20", "rule:turn >= 20" },
    { "I’ll always STICK at twenty.", "rule:turn >= 20" },
    { "“Always sit at ２０。”", "rule:turn >= 20" },
    { "rule: stop at 20", "rule:turn >= 20" },
    { "roll 4 times", "rule:rolls >= 4" },
    { "I will stop after four rolls", "rule:rolls >= 4" },
    { "4 rolls", "rule:rolls >= 4" },
    { "roll once", "rule:rolls >= 1" },
    { "roll twice", "rule:rolls >= 2" },
    { "stop at 25 or after 5 rolls", "rule:turn >= 25 or rolls >= 5" },
    { "stop at 25 or after 5 rolls — whichever comes first", "rule:turn >= 25 or rolls >= 5" },
    { "stop after 5 rolls or at 25 or more", "rule:turn >= 25 or rolls >= 5" },
    { "never stop", "rule:turn < 0" },
    { "I keep rolling", "rule:turn < 0" },
    { "stop at 30 if behind, otherwise at 20", CHOICE },
    { "if I am behind, stop at 30, else stop at 20", CHOICE },
    { "if I’m behind stop at 30, otherwise at 20", CHOICE },
    { "roll twice if ahead, else never hold", "rule:score > opponent and rolls >= 2" },
    { "keep rolling if my opponent has 80, else stop at 20", "rule:opponent < 80 and turn >= 20" },
    { "stop at 9 if my score is 80 or more, else keep rolling", "rule:score >= 80 and turn >= 9" },
    { "if behind by 20, never stop, else 3 rolls", "rule:opponent - score < 20 and rolls >= 3" },
    { "if ahead by 5 stop at 9 or after 2 rolls, else keep rolling",
      "rule:score - opponent >= 5 and (turn >= 9 or rolls >= 2)" },
    { "“turn >= 20”", "rule:turn >= 20" },
    { "Rule: ‘turn ≥ 20’", "rule:turn ≥ 20" },
    { "hold–at:25", "hold-at:25" },
    { "Keep-Pace", "Keep-Pace" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SowPigReading) reading = sow_pig_reading_new (cases[i][0]);

      g_assert_cmpstr (reading->problem, ==, NULL);
      g_assert_cmpstr (reading->strategy, ==, cases[i][1]);
    }
}

static void
test_refused (void)
{
  /* The text, a part of the problem, and the suggestion. */
  static const char *const cases[][3] = {
    { "15", "points or rolls?", "stop at 15" },
    { "stop at 30 if behind", "rest of the time?", "stop at 30 if behind, otherwise stop at 20" },
    { "when it feels right", "“stop at 20”", NULL },
    { "", "“stop at 20”", NULL },
    { "twenty", "points or rolls?", "stop at 20" },
    { "dunno", "does not say when", NULL },
    { "roll 4", "not finished", "stop after 4 rolls" },
    { "hold when turn >= 22", "“turn”", "stop at 22" },
    { "stpo at 22", "“stpo”", "stop at 22" },
    { "stop at 4 rolls", "“rolls”", "stop after 4 rolls" },
    { "throw 3x", "“throw”", "stop after 3 rolls" },
    { "stop at twenty-five", "“twenty-five”", "stop at 25" },
    { "stop at twenty five", "“five”", "stop at 25" },
    { "stop at thirty", "“thirty”", "stop at 30" },
    { "stop when I have more than 20", "“more”", "stop at 21" },
    { "stop when I score 18", "“score”", "stop at 18" },
    { "stop at 20 and 5 rolls", "“and”", "stop at 20 or after 5 rolls" },
    { "stop at 20 or at 30", "“at”", "stop at 20" },
    { "don’t stop", "“don’t”", "never stop" },
    { "stop at 20 but 30 if losing", "“but”", "stop at 30 if behind, otherwise stop at 20" },
    { "stop at 30 if behind, else 20", "points or rolls?",
      "stop at 30 if behind, otherwise stop at 20" },
    { "stop at 2.5", "“2.5”", "stop at 2" },
    { "stop at –5", "“–5”", "stop at 5" },
    { "hold at 0", "from 1 to 1000", NULL },
    { "roll 99999999999999999999 times", "from 1 to 1000", NULL },
    { "trun >= 20", "“turn”", "turn >= 20" },
    { "optimla", "no strategy", "optimal" },
    { "keep pace", "no strategy", "keep-pace" },
    { "hold-ta:25", "no strategy", "hold-at:25" },
    { "hold-at:0", "from 1 to 1000", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SowPigReading) reading = sow_pig_reading_new (cases[i][0]);

      g_assert_cmpstr (reading->strategy, ==, NULL);
      if (strstr (reading->problem, cases[i][1]) == NULL)
        g_test_fail_printf ("“%s” gave: %s", cases[i][0], reading->problem);
      g_assert_cmpstr (reading->fault.suggestion, ==, cases[i][2]);
    }
}

static void
test_read_back (void)
{
  static const char *const cases[][2] = {
    { "hold-at:20", "Stop at 20 points." },
    { "turn > 20", "Stop at 21 points." },
    { "rolls:1", "Stop after 1 roll." },
    { "rolls >= 5 or turn >= 25", "Stop at 25 points or after 5 rolls, whichever comes first." },
    { "keep rolling", "Never stop." },
    { CHOICE, "If I am behind, stop at 30 points. Otherwise, stop at 20 points." },
    { "turn >= 20 and opponent < 80",
      "If my opponent has 80 or more, never stop. Otherwise, stop at 20 points." },
    { "turn = 20", "Stop when my turn total is exactly 20." },
    { "turn >= 20 + (opponent - score) / 5",
      "Stop when my turn total is at least 20 + (my opponent’s score − my score) ÷ 5." },
    { "turn > 9 or rolls = 2 and score < goal",
      "Stop when my turn total is more than 9 or (my number of rolls is exactly 2 and my score is "
      "less than the goal)." },
    { "random", "Tosses a coin to choose between rolling and holding." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = sow_pig_describe (cases[i][0]);

      g_assert_cmpstr (words, ==, cases[i][1]);
    }
}

/* Every sentence that the builder can make is understood, and so is its read-back. */
static void
test_round_trip (void)
{
  static const SowPigLimit limits[] = { { 1, 0 }, { 0, 1 }, { 1000, 7 }, { 0, 0 } };

  for (guint n = 0; n < SOW_PIG_N_CONDITIONS * 15; n++)
    {
      SowPigSentence sentence = { n / 15, 0, limits[n % 15 / 4], limits[n % 15 % 4] };
      g_autofree char *text = NULL;
      g_autofree char *words = NULL;
      SowPigSentence found;

      if (SOW_PIG_CONDITION_HAS_AMOUNT (sentence.condition))
        sentence.amount = 12;
      if (sentence.condition == SOW_PIG_ALWAYS)
        sentence.otherwise = (SowPigLimit){ 0 };
      text = sow_pig_sentence_to_text (&sentence);
      words = sow_pig_sentence_describe (&sentence);

      g_assert_true (sow_pig_find_sentence (text, &found));
      g_assert_cmpmem (&found, sizeof found, &sentence, sizeof sentence);
      g_assert_true (sow_pig_find_sentence (words, &found));
      g_assert_cmpmem (&found, sizeof found, &sentence, sizeof sentence);
    }
}

static void
assert_warnings (const char *strategy, const char *variant, const char *expected)
{
  SowPigSettings settings = sow_pig_settings_default (sow_pig_variant_find (variant, "", NULL));
  g_auto (GStrv) codes = sow_pig_warnings_get_codes (sow_pig_find_warnings (strategy, &settings));
  g_autofree char *joined = g_strjoinv (" ", codes);

  if (!g_str_equal (joined, expected))
    g_test_fail_printf ("“%s” should warn of “%s”, not “%s”", strategy, expected, joined);
}

static void
test_warnings (void)
{
  assert_warnings ("score >= 20", "pig", "never-banks");
  assert_warnings ("turn > 30 and turn < 10", "pig", "never-banks");
  assert_warnings ("never stop", "pig", "never-banks");
  assert_warnings ("hold-at:100", "pig", "never-banks");
  assert_warnings ("roll 50 times", "pig", "never-banks");
  assert_warnings ("turn < 20", "pig", "stops-at-once");
  assert_warnings ("roll once", "pig", "stops-at-once");
  assert_warnings ("stop at 2", "pig", "stops-at-once");
  assert_warnings ("turn = 20", "pig", "steps-over");
  assert_warnings ("turn = 20 or rolls >= 9", "pig", "steps-over");

  assert_warnings ("stop at 99", "pig", "");
  assert_warnings ("stop at 3", "pig", "");
  assert_warnings ("rolls = 4", "pig", "");
  assert_warnings ("stop at 25 or after 5 rolls", "pig", "");
  assert_warnings ("stop at 20 if behind, else never stop", "pig", "");
  assert_warnings ("roll once if ahead, else stop at 20", "pig", "");
  assert_warnings ("keep-pace", "pig", "");
  assert_warnings ("optimal", "pig", "");

  /* A coin adds 1 at a time on the way to 10, and two dice add at least 4. */
  assert_warnings ("turn = 3", "piglet", "");
  assert_warnings ("stop at 20", "piglet", "never-banks");
  assert_warnings ("stop at 4", "two-dice", "stops-at-once");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/sentence/understood", test_understood);
  g_test_add_func ("/sentence/refused", test_refused);
  g_test_add_func ("/sentence/read-back", test_read_back);
  g_test_add_func ("/sentence/round-trip", test_round_trip);
  g_test_add_func ("/sentence/warnings", test_warnings);

  return g_test_run ();
}
