/* SPDX-License-Identifier: MIT */

/* The coach's sentence. Every figure here was worked out from the rules of the variant. */

#include "config.h"

#include "pig/coach/sow-pig-reason.h"

static void
assert_reason (const SowPigVariant *variant,
               SowPigPosition at,
               gboolean should_hold,
               const char *pattern)
{
  SowPigState state = {
    sow_pig_settings_default (variant), 2, { at.score, at.opponent }, 0, at.turn
  };
  g_autofree char *reason = sow_pig_give_reason (&state, should_hold);

  if (!g_pattern_match_simple (pattern, reason))
    g_test_fail_printf ("“%s” should be “%s”", reason, pattern);
}

static void
test_scores (void)
{
  assert_reason (NULL, (SowPigPosition){ 0, 0, 6 }, FALSE,
                 "A roll loses your 6 points 1 time in 6: on average it costs 1.0 and gains 3.3, "
                 "and the scores do not change that, so go on.");
  assert_reason (NULL, (SowPigPosition){ 0, 0, 24 }, TRUE, "*4.0 and gains 3.3, and *, so hold.");
  assert_reason (NULL, (SowPigPosition){ 0, 52, 22 }, FALSE, "*3.7*but*30 behind, so go on.");
  assert_reason (NULL, (SowPigPosition){ 50, 0, 16 }, TRUE, "*2.7*but*66 ahead, so hold.");
  assert_reason (NULL, (SowPigPosition){ 70, 70, 24 }, FALSE, "*but you need only 6 more*");
  assert_reason (NULL, (SowPigPosition){ 10, 90, 30 }, FALSE, "*opponent needs only 10 more*");
  assert_reason (NULL, (SowPigPosition){ 0, 0, 20 }, FALSE, "*3.3 and gains 3.3, but at these*");
  assert_reason (NULL, (SowPigPosition){ 90, 0, 10 }, TRUE, "Holding wins the game*");
  assert_reason (NULL, (SowPigPosition){ 0 }, FALSE, "There is nothing to hold yet*3.3*");
}

static void
test_alone (void)
{
  SowPigState state = { sow_pig_settings_default (NULL), 1, { 60 }, 0, 19 };
  g_autofree char *reason = sow_pig_give_reason (&state, TRUE);

  g_assert_true (g_str_has_suffix (reason, "holding saves turns, so hold."));
}

static void
test_dice (void)
{
  /* Faces 3 to 8 add up to 33. */
  const SowPigVariant *own = sow_pig_variant_for_die ((SowPigDie){ 8, 1 << 0 | 1 << 1 });

  assert_reason (sow_pig_variant_find ("two-dice", "", NULL), (SowPigPosition){ 40, 40, 10 }, FALSE,
                 "*10 points 11 times in 36, and your score of 40 as well 1 time in 36: on average "
                 "it costs 4.2 and gains 5.6,*");
  assert_reason (sow_pig_variant_find ("two-dice", "", NULL), (SowPigPosition){ 0, 0, 18 }, FALSE,
                 "*11 times in 36: on average it costs 5.50 and gains 5.56,*");
  assert_reason (sow_pig_variant_find ("piggy", "", NULL), (SowPigPosition){ 0, 0, 12 }, FALSE,
                 "*1 time in 6: on average it costs 2.0 and gains 5.8,*");
  assert_reason (sow_pig_variant_find ("piglet", "", NULL), (SowPigPosition){ 0, 0, 3 }, TRUE,
                 "A flip loses your 3 points 1 time in 2: on average it costs 1.5 and gains 0.5,*");
  assert_reason (own, (SowPigPosition){ 0, 0, 8 }, FALSE, "*1 time in 4*costs 2.0 and gains 4.1,*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reason/scores", test_scores);
  g_test_add_func ("/reason/alone", test_alone);
  g_test_add_func ("/reason/dice", test_dice);

  return g_test_run ();
}
