/* SPDX-License-Identifier: MIT */

/* Dice that no built-in variant has. A variant is only data, so they need no code of their own. */

#include "config.h"

#include <math.h>

#include "fixtures.h"
#include "oracle.h"
#include "pig/kernel/sow-pig-kernel.h"

#define GAMES 200000

/* One die, on which the faces up to @n_losing lose and the others add their number. */
static SowPigVariant
make_die (guint n_faces, guint n_losing)
{
  SowPigVariant variant = { .n_dice = 1, .n_faces = n_faces, .max_goal = SOW_PIG_MAX_GOAL };

  for (guint face = 1; face <= n_faces; face++)
    variant.outcomes[face - 1] = face <= n_losing ? SOW_PIG_BUST : face;

  return variant;
}

/* Two-Dice Pig with larger dice. */
static SowPigVariant
make_two_dice (guint n_faces)
{
  SowPigVariant variant = { .n_dice = 2, .n_faces = n_faces, .max_goal = SOW_PIG_MAX_GOAL };

  for (guint a = 1; a <= n_faces; a++)
    for (guint b = 1; b <= n_faces; b++)
      variant.outcomes[(a - 1) * n_faces + b - 1] = a == 1 || b == 1 ? SOW_PIG_BUST : a + b;
  variant.outcomes[0] = SOW_PIG_WIPE_OUT;

  return variant;
}

/* Every kernel gives the same count, within four standard errors of the @exact chance. */
static void
assert_simulates (SowPigArena *arena, const char *a, const char *b, SowPigExact exact)
{
  static const char *const kernels[] = { "scalar", "avx2", "avx512" };
  double chance = (exact.first + exact.second) / 2;
  guint64 wins = 0;

  for (guint k = 0; k < G_N_ELEMENTS (kernels); k++)
    {
      g_autoptr (SowJob) job = sow_job_new (1, NULL);
      SowTally tally;

      g_setenv ("SOWITZER_SIMD", kernels[k], TRUE);
      if (sow_pig_get_kernel_name (NULL) == NULL)
        break;

      g_assert_true (sow_arena_play (SOW_ARENA (arena), (const char *[]){ a, b, NULL }, GAMES, 1,
                                     job, &tally, NULL));
      if (k == 0)
        wins = tally.wins[0];
      g_assert_cmpuint (tally.wins[0], ==, wins);
    }

  g_unsetenv ("SOWITZER_SIMD");
  g_assert_cmpfloat_with_epsilon (wins, GAMES * chance, 4 * sqrt (GAMES * chance * (1 - chance)));
}

static void
assert_close (SowPigExact found, SowPigExact expected)
{
  g_assert_cmpfloat_with_epsilon (found.first, expected.first, 1e-9);
  g_assert_cmpfloat_with_epsilon (found.second, expected.second, 1e-9);
}

static void
test_play (void)
{
  SowPigVariant variant = make_die (20, 3);
  SowPigState state = { { &variant, 40 }, 2 };
  g_autoptr (GByteArray) faces = sow_pig_variant_parse_faces (&variant, "19 3 20 7 13", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;
  SowPigLogEntry entry;

  entry = sow_pig_state_roll (&state, &faces->data[0]);
  sentence = sow_pig_log_entry_describe (&entry, &variant, "Ann");
  g_assert_cmpstr (sentence, ==, "Ann rolls 19, for a turn total of 19.");

  entry = sow_pig_state_roll (&state, &faces->data[1]);
  g_assert_true (entry.kind == SOW_PIG_LOG_ENTRY_BUST && entry.points == 19 && state.seat == 1);

  for (guint i = 2; i < faces->len; i++)
    sow_pig_state_roll (&state, &faces->data[i]);
  entry = sow_pig_state_hold (&state);
  g_assert_true (entry.kind == SOW_PIG_LOG_ENTRY_WIN && entry.score == 40 && state.scores[0] == 0);

  g_assert_null (sow_pig_variant_parse_faces (&variant, "21", &error));
  assert_refused (&error, "from 1 to 20");
}

/* The figures come from a separate value iteration. */
static void
test_reference (void)
{
  SowPigVariant variant = make_die (20, 3);
  g_autoptr (SowPigArena) arena = sow_pig_arena_new (&(SowPigSettings){ &variant, 200 }, NULL);
  SowPigExact expected = { TRUE, 0.618942844552, 0.534562913553 };

  assert_close (evaluate (arena, "optimal", "rolls:5"), expected);
  assert_simulates (arena, "optimal", "rolls:5", expected);
}

/* Two eight-sided dice fall in 64 ways, and two sixteen-sided ones in the most that are allowed. */
static void
test_against_oracle (void)
{
  SowPigVariant variants[] = { make_die (2, 1), make_die (20, 3), make_two_dice (8),
                               make_two_dice (16) };
  static const int goals[] = { 8, 36, 22, 20 };

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (SowPigArena) arena =
          sow_pig_arena_new (&(SowPigSettings){ &variants[i], goals[i] }, NULL);
      SowPigExact expected = oracle_evaluate (arena, NULL, "random");

      assert_close (evaluate (arena, "optimal", "optimal"), oracle_evaluate (arena, NULL, NULL));
      assert_close (evaluate (arena, "best-response", "random"), expected);
      assert_simulates (arena, "best-response", "random", expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/other-dice/play", test_play);
  g_test_add_func ("/other-dice/reference", test_reference);
  g_test_add_func ("/other-dice/against-oracle", test_against_oracle);

  return g_test_run ();
}
