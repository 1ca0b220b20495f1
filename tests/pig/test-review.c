/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixtures.h"
#include "pig/game/sow-pig-review.h"

static void
test_sum (void)
{
  for (guint v = 0; sow_pig_variant_get (v) != NULL; v++)
    {
      SowPigSettings settings = sow_pig_settings_default (sow_pig_variant_get (v));
      g_autoptr (SowPigSolution) solution = sow_pig_solve (&settings, NULL, NULL);

      for (guint seed = 0; seed < 20; seed++)
        {
          g_autoptr (SowPigGame) game = NULL;
          g_autoptr (SowPigReview) review = NULL;
          const SowPigPlayerReview *players;

          settings.head_start = seed % 5;
          game = make_game (&settings, seed % 2 ? "random" : "optimal", "rolls:3", seed);
          play_computers (game);
          review = sow_pig_review_new (game, solution, NULL);
          players = review->players;

          g_assert_cmpfloat_with_epsilon (g_array_index (review->chances, double, 0) +
                                              players[0].luck - players[1].luck -
                                              players[0].mistakes + players[1].mistakes,
                                          sow_pig_game_get_state (game)->seat == 0, 1e-9);
          g_assert_cmpuint (review->mistakes->len, ==,
                            players[0].n_mistakes + players[1].n_mistakes);
          if (seed % 2 == 0)
            g_assert_cmpfloat (players[0].mistakes, ==, 0);
        }
    }
}

/* In Piglet to 2 the mover's chance is 4/7 at 0-0 and 2/5 at 0-1. With one head in hand, flipping
 * again gives 1/2 + 1/2 × 3/7 = 5/7, and holding 3/5. */
static void
test_by_hand (void)
{
  SowPigSettings settings = make_settings ("piglet", 2);
  g_autoptr (SowPigSolution) solution = sow_pig_solve (&settings, NULL, NULL);
  g_autoptr (SowPigGame) game = make_game (&settings, NULL, NULL, 1);
  g_autoptr (SowPigReview) review = NULL;
  const SowPigMistake *mistake;

  sow_pig_game_load_dice (game, "h h h", NULL);
  play_moves (game, "rhrrh");
  review = sow_pig_review_new (game, solution, NULL);

  g_assert_cmpuint (review->chances->len, ==, 6);
  g_assert_cmpfloat_with_epsilon (review->players[0].luck, 1.0 / 7, 1e-15);
  g_assert_cmpfloat_with_epsilon (review->players[1].luck, 3.0 / 5, 1e-15);
  g_assert_cmpuint (review->players[1].n_decisions, ==, 2);

  g_assert_cmpuint (review->mistakes->len, ==, 1);
  mistake = &g_array_index (review->mistakes, SowPigMistake, 0);
  g_assert_true (mistake->seat == 0 && mistake->move == 1 && !mistake->should_hold);
  g_assert_cmpfloat_with_epsilon (mistake->cost, 5.0 / 7 - 3.0 / 5, 1e-15);
}

static void
test_three_players (void)
{
  SowPigSettings settings = make_settings ("pig", 10);
  g_autoptr (SowPigSolution) solution = sow_pig_solve (&settings, NULL, NULL);
  g_autoptr (SowPigGame) game = try_game (&settings, (const char *[3]){ NULL }, 3, 1, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (sow_pig_review_new (game, solution, &error));
  assert_refused (&error, "two players");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/sum", test_sum);
  g_test_add_func ("/review/by-hand", test_by_hand);
  g_test_add_func ("/review/three-players", test_three_players);

  return g_test_run ();
}
