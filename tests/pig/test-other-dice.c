/* SPDX-License-Identifier: MIT */

/* Dice that no built-in variant has. A variant is only data, so they need no code of their own. */

#include "config.h"

#include <math.h>

#include "fixtures.h"
#include "oracle.h"
#include "pig/kernel/sow-pig-kernel.h"

#define GAMES 100000

/* One die, on which the faces up to @n_losing lose and the others add their number. */
static SowPigVariant
make_die (guint n_faces, guint n_losing)
{
  return *sow_pig_variant_for_die ((SowPigDie){ n_faces, SOW_PIG_FACE (n_losing + 1) - 1 });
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
  static const struct
  {
    int goal;
    guint n_faces;
    const char *losing;
    const char *a;
    const char *b;
    SowPigExact exact;
  } pairs[] = {
    { 100, 10, "1", "optimal", "optimal", { TRUE, 0.545429725123, 0.454570274877 } },
    { 100, 6, "6", "optimal", "hold-at:15", { TRUE, 0.574900545201, 0.520386135655 } },
    { 100, 10, "1,10", "hold-at:20", "hold-at:30", { TRUE, 0.532553099267, 0.466812898370 } },
    { 200, 20, "1,2,3", "optimal", "rolls:5", { TRUE, 0.618942844552, 0.534562913553 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (SowPigArena) arena =
          make_arena_for_die (pairs[i].n_faces, pairs[i].losing, pairs[i].goal);

      assert_close (evaluate (arena, pairs[i].a, pairs[i].b), pairs[i].exact);
      assert_simulates (arena, pairs[i].a, pairs[i].b, pairs[i].exact);
    }
}

/* Every size of die, with turns short enough for half strides and with longer ones. */
static void
test_every_size (void)
{
  for (guint n_faces = SOW_PIG_MIN_FACES; n_faces <= SOW_PIG_MAX_FACES; n_faces++)
    {
      g_autoptr (SowPigArena) arena = make_arena_for_die (n_faces, "2", 2 * n_faces + 6);

      assert_simulates (arena, "hold-at:5", "hold-at:22",
                        evaluate (arena, "hold-at:5", "hold-at:22"));
    }
}

/* One face in twenty scores a point, so 300 in a row is rarer than the smallest double. */
static void
test_hopeless (void)
{
  g_autoptr (SowPigArena) arena =
      make_arena_for_die (20, "2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20", 300);
  SowPigExact exact;

  g_assert_true (sow_pig_arena_evaluate (arena, "hold-at:300", "hold-at:299", NULL, &exact, NULL));
  g_assert_false (exact.known);
  assert_close (evaluate (arena, "hold-at:1", "hold-at:300"), (SowPigExact){ TRUE, 1, 1 });
}

static void
test_settings (void)
{
  static const char *const wrong[][2] = {
    { "'variant': <'pig'>, 'faces': <int64 21>", "from 2 to 20" },
    { "'variant': <'pig'>, 'losing': <[7.0]>", "losing" },
    { "'variant': <'pig'>, 'losing': <[1.5]>", "whole number" },
    { "'variant': <'pig'>, 'losing': <@ad []>", "At least one face" },
    { "'variant': <'pig'>, 'faces': <int64 2>, 'losing': <[2.0, 1.0]>", "Not every face" },
    { "'variant': <'piggy'>, 'faces': <int64 8>", "Only plain Pig" },
  };
  g_autoptr (SowPigArena) arena = make_arena_for_die (10, "10,1", 50);
  SowPigSettings usual = make_settings ("pig", 50), read;
  g_autoptr (GVariant) own_data = sow_pig_settings_to_data (sow_pig_arena_get_settings (arena));
  g_autoptr (GVariant) usual_data = sow_pig_settings_to_data (&usual);
  g_autofree char *title = NULL;
  GError *error = NULL;

  g_assert_false (g_variant_lookup (usual_data, "faces", "*", NULL));
  g_assert_true (sow_pig_settings_from_data (&read, own_data, NULL));
  g_assert_true (read.variant == sow_pig_arena_get_settings (arena)->variant);
  title = sow_pig_settings_describe (&read);
  g_assert_cmpstr (title, ==, "Pig to 50 (10 faces, losing on 1 or 10)");

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "{ %s, 'goal': <int64 50>, 'head_start': <int64 0>, 'real_dice': <false> }", wrong[i][0]);
      g_autoptr (GVariant) data = g_variant_parse (NULL, text, NULL, NULL, NULL);

      g_assert_false (sow_pig_settings_from_data (&read, data, &error));
      assert_refused (&error, wrong[i][1]);
    }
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
  g_test_add_func ("/other-dice/every-size", test_every_size);
  g_test_add_func ("/other-dice/hopeless", test_hopeless);
  g_test_add_func ("/other-dice/settings", test_settings);
  g_test_add_func ("/other-dice/against-oracle", test_against_oracle);

  return g_test_run ();
}
