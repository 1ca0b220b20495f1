/* SPDX-License-Identifier: MIT */

/* Times the Pig engine beside its baselines. The argument is sowitzer-cli. Each figure is the best
 * of several runs, in processor time unless it is about threads or a whole process. */

#include "config.h"

#include <math.h>
#include <sys/resource.h>
#include <time.h>

#include "baselines.h"
#include "pig/game/sow-pig-arena.h"
#include "pig/kernel/sow-pig-kernel.h"

#define BASELINE_GAMES 250000
#define GAMES 4000000
#define N_RULES 100
#define N_PAIRS (N_RULES * (N_RULES - 1) / 2)

#define PROCESSOR CLOCK_PROCESS_CPUTIME_ID
#define WALL CLOCK_MONOTONIC

typedef void (*Work) (gconstpointer data);

typedef struct
{
  SowPigArena *arena;
  const char *strategies[4];
  guint n_threads;
  guint64 games;
} Series;

static gboolean missed;

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);

  return time.tv_sec + time.tv_nsec * 1e-9;
}

static double
measure (Work work, gconstpointer data, guint n_runs, clockid_t clock)
{
  double best = INFINITY;

  for (guint i = 0; i < n_runs; i++)
    {
      double start = read_clock (clock);

      work (data);
      best = fmin (best, read_clock (clock) - start);
    }

  return best;
}

static double
get_peak_megabytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);

  return usage.ru_maxrss / 1024.0;
}

static const char *
judge (gboolean met)
{
  missed |= !met;

  return met ? "" : "  MISSED";
}

/* A @must of 0 is no target. */
static void
report (const char *job, double seconds, double baseline, double must)
{
  g_print ("%-48s %9.2f ms %9.2f ms %7.1fx", job, seconds * 1e3, baseline * 1e3,
           baseline / seconds);
  if (must > 0)
    g_print ("  (must: %gx)%s", must, judge (baseline / seconds >= must));
  g_print ("\n");
}

static SowPigArena *
arena_new (void)
{
  SowPigSettings settings = sow_pig_settings_default (NULL);

  return sow_pig_arena_new (&settings, NULL);
}

static void
simulate_plainly (gconstpointer data)
{
  g_assert_cmpfloat_with_epsilon (baseline_simulate (BASELINE_GAMES, 1), 0.4883, 0.005);
}

static void
simulate (gconstpointer data)
{
  const Series *series = data;
  g_autoptr (SowJob) job = sow_job_new (series->n_threads, NULL);
  SowTally tally;

  g_assert_true (sow_arena_play (SOW_ARENA (series->arena), series->strategies, series->games, 1,
                                 job, &tally, NULL));
}

static void
solve_plainly (gconstpointer data)
{
  g_assert_cmpfloat_with_epsilon (baseline_solve (), 0.530592725, 1e-7);
}

static void
solve (gconstpointer goal)
{
  SowPigSettings settings = { sow_pig_variant_get (0), GPOINTER_TO_INT (goal) };

  sow_pig_solution_unref (sow_pig_solve (&settings, NULL, NULL));
}

static void
simulate_die_plainly (gconstpointer die)
{
  g_assert_cmpfloat (baseline_simulate_die (*(const SowPigDie *) die, BASELINE_GAMES, 1), >, 0);
}

static void
simulate_three_plainly (gconstpointer data)
{
  g_assert_cmpfloat_with_epsilon (baseline_simulate_three (BASELINE_GAMES, 1), 0.32, 0.02);
}

static void
solve_three_plainly (gconstpointer data)
{
  g_assert_cmpfloat_with_epsilon (baseline_solve_three (), 0.365593, 1e-5);
}

static void
solve_three (gconstpointer n_threads)
{
  SowPigSettings settings = sow_pig_settings_default (NULL);
  g_autoptr (SowJob) job = sow_job_new (GPOINTER_TO_UINT (n_threads), NULL);

  sow_pig_equilibrium_unref (sow_pig_equilibrium_solve (&settings, job, NULL));
}

static void
run_odds (gconstpointer program)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, program, "pig", "odds", NULL);

  g_assert_true (process != NULL && g_subprocess_wait_check (process, NULL, NULL));
}

static void
evaluate_separately (gconstpointer data)
{
  const char *const *rules = data;

  for (guint a = 0; a < N_RULES; a++)
    for (guint b = a + 1; b < N_RULES; b++)
      {
        g_autoptr (SowPigArena) arena = arena_new ();
        SowPigExact exact;

        g_assert_true (sow_pig_arena_evaluate (arena, rules[a], rules[b], NULL, &exact, NULL));
      }
}

static void
evaluate_together (gconstpointer rules)
{
  g_autoptr (SowPigArena) arena = arena_new ();
  g_autoptr (SowJob) job = sow_job_new (1, NULL);
  g_autoptr (GArray) results = sow_pig_arena_evaluate_all (arena, rules, job, NULL);

  g_assert_cmpuint (results->len, ==, N_PAIRS);
}

/* All different, and in the five shapes that a class tends to write. */
static GStrv
write_class_rules (void)
{
  GStrv rules = g_new0 (char *, N_RULES + 1);

  for (int i = 0, n = 12; i < N_RULES; n++)
    {
      rules[i++] = g_strdup_printf ("rule:turn >= %d", n);
      rules[i++] = g_strdup_printf ("rule:turn >= %d or rolls >= %d", n, 4 + n % 4);
      rules[i++] = g_strdup_printf ("rule:turn >= %d + (opponent - score) / %d", n, 4 + n % 7);
      rules[i++] = g_strdup_printf ("rule:turn >= %d and opponent < %d", n, 60 + n);
      rules[i++] = g_strdup_printf ("rule:turn >= max(%d, (goal - score) / %d)", n, 2 + n % 3);
    }

  return rules;
}

static void
bench_memory (SowPigArena *arena)
{
  Series series = { arena, { "hold-at:20", "hold-at:25" }, 1, GAMES / 100 };
  double before, seconds;

  simulate (&series);
  before = get_peak_megabytes ();
  series.games *= 1000;
  simulate (&series);
  g_print ("A thousand times the games take %.1f MB more%s\n", get_peak_megabytes () - before,
           judge (get_peak_megabytes () - before < 1));

  solve_three (GUINT_TO_POINTER (1));
  g_print ("The equilibrium of three to 100 peaks at %.0f MB  (must: 100 MB)%s\n",
           get_peak_megabytes (), judge (get_peak_megabytes () < 100));

  seconds = measure (solve, GINT_TO_POINTER (SOW_PIG_MAX_GOAL), 1, PROCESSOR);
  g_print ("Solving goal 1000 takes %.2f s, and the process peaks at %.0f MB  (must: 200 MB)%s\n\n",
           seconds, get_peak_megabytes (), judge (get_peak_megabytes () < 200));
}

static void
bench_kernel (SowPigArena *arena, double plain_games, double plain_solution, gboolean is_chosen)
{
  Series thresholds = { arena, { "hold-at:20", "hold-at:25" }, 1, GAMES };
  Series watchful = { arena, { "optimal", "keep-pace" }, 1, GAMES };

  g_print ("Kernel %s\n", sow_pig_get_kernel_name (NULL));
  report ("  A million games, hold-at:20 v hold-at:25",
          measure (simulate, &thresholds, 7, PROCESSOR) * 1e6 / GAMES, plain_games,
          is_chosen ? 6 : 0);
  report ("  A million games, optimal v keep-pace",
          measure (simulate, &watchful, 7, PROCESSOR) * 1e6 / GAMES, plain_games,
          is_chosen ? 4 : 0);
  report ("  Solve goal 100", measure (solve, GINT_TO_POINTER (BASELINE_GOAL), 50, PROCESSOR),
          plain_solution, is_chosen ? 100 : 0);
}

/* A million games of @series, beside @plain work on BASELINE_GAMES. */
static void
bench_series (const char *job, const Series *series, Work plain, gconstpointer data, double must)
{
  report (job, measure (simulate, series, 5, PROCESSOR) * 1e6 / series->games,
          measure (plain, data, 5, PROCESSOR) * 1e6 / BASELINE_GAMES, must);
}

static void
bench_own_die (const char *job, SowPigDie die)
{
  SowPigSettings settings = sow_pig_settings_default (sow_pig_variant_for_die (die));
  g_autoptr (SowPigArena) arena = sow_pig_arena_new (&settings, NULL);

  bench_series (job, &(Series){ arena, { "hold-at:20", "hold-at:30" }, 1, GAMES },
                simulate_die_plainly, &die, 6);
}

static void
bench_three (SowPigArena *arena)
{
  double one_thread = measure (solve_three, GUINT_TO_POINTER (1), 5, WALL);

  bench_series ("A million games of three thresholds",
                &(Series){ arena, { "hold-at:20", "hold-at:20", "hold-at:25" }, 1, GAMES },
                simulate_three_plainly, NULL, 4);
  bench_series ("The same, equilibrium v optimal v keep-pace",
                &(Series){ arena, { "equilibrium", "optimal", "keep-pace" }, 1, GAMES },
                simulate_three_plainly, NULL, 4);
  report ("The equilibrium of three to 100, on one thread",
          measure (solve_three, GUINT_TO_POINTER (1), 5, PROCESSOR),
          measure (solve_three_plainly, NULL, 1, PROCESSOR), 10);
  report ("The same on two threads, against one",
          measure (solve_three, GUINT_TO_POINTER (2), 5, WALL), one_thread, 0);
}

static void
bench_threads (SowPigArena *arena)
{
  Series one = { arena, { "hold-at:20", "hold-at:25" }, 1, GAMES };
  Series two = { arena, { "hold-at:20", "hold-at:25" }, 2, GAMES };

  report ("Two threads, against one", measure (simulate, &two, 30, WALL),
          measure (simulate, &one, 30, WALL), g_get_num_processors () > 1 ? 1.7 : 0);
}

int
main (int argc, char **argv)
{
  static const char *const kernels[] = { "scalar", "avx2", "avx512" };
  const char *chosen = sow_pig_get_kernel_name (NULL);
  g_autoptr (SowPigArena) arena = arena_new ();
  g_auto (GStrv) rules = write_class_rules ();
  double plain_games, plain_solution;

  g_assert_true (argc == 2 && chosen != NULL);

  bench_memory (arena);
  plain_games = measure (simulate_plainly, NULL, 7, PROCESSOR) * 1e6 / BASELINE_GAMES;
  plain_solution = measure (solve_plainly, NULL, 3, PROCESSOR);

  g_print ("%-48s %12s %12s %8s\n", "", "Sowitzer", "Baseline", "Ratio");
  for (guint i = 0; i < G_N_ELEMENTS (kernels); i++)
    {
      g_setenv ("SOWITZER_SIMD", kernels[i], TRUE);
      if (sow_pig_get_kernel_name (NULL) != NULL)
        bench_kernel (arena, plain_games, plain_solution, g_str_equal (kernels[i], chosen));
    }
  g_setenv ("SOWITZER_SIMD", chosen, TRUE);

  bench_own_die ("A million games, 6 faces, the 6 loses", (SowPigDie){ 6, SOW_PIG_FACE (6) });
  bench_own_die ("A million games, 10 faces, 1 and 10 lose",
                 (SowPigDie){ 10, SOW_PIG_FACE (1) | SOW_PIG_FACE (10) });
  bench_own_die ("A million games, 20 faces, 1 to 3 lose", (SowPigDie){ 20, SOW_PIG_FACE (4) - 1 });
  bench_three (arena);
  bench_threads (arena);
  report ("pig odds, as a whole process", measure (run_odds, argv[1], 30, WALL), plain_solution,
          25);
  report ("Exact round robin of 100 rules, on one thread",
          measure (evaluate_together, rules, 3, PROCESSOR),
          measure (evaluate_separately, rules, 1, PROCESSOR), 1);

  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
