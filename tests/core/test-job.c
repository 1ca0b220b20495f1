/* SPDX-License-Identifier: MIT */

#include "core/sow-job.h"

#define N_PIECES 1000
#define N_THREADS 4

typedef struct
{
  SowJob *job;
  int visits[N_PIECES];
  int busy[N_THREADS];
  int arrived;
} Work;

static void
visit (guint64 piece, guint worker, gpointer data)
{
  Work *work = data;

  g_assert_cmpuint (worker, <, N_THREADS);
  g_assert_cmpint (g_atomic_int_add (&work->busy[worker], 1), ==, 0);

  /* The first pieces wait for each other, so the test ends only if they really run at once. */
  g_atomic_int_inc (&work->arrived);
  while (g_atomic_int_get (&work->arrived) < N_THREADS)
    g_thread_yield ();

  g_atomic_int_inc (&work->visits[piece]);
  sow_job_advance (work->job, 1);
  g_atomic_int_add (&work->busy[worker], -1);
}

static void
test_each_piece_runs_once (void)
{
  g_autoptr (SowJob) job = sow_job_new (N_THREADS, NULL);
  Work work = { .job = job };

  g_assert_cmpfloat (sow_job_get_fraction (job), ==, 0);
  sow_job_expect (job, 4 * N_PIECES);

  g_assert_true (sow_job_run (job, 0, visit, &work, NULL));
  g_assert_true (sow_job_run (job, N_PIECES, visit, &work, NULL));
  for (guint i = 0; i < N_PIECES; i++)
    g_assert_cmpint (work.visits[i], ==, 1);

  g_assert_cmpfloat (sow_job_get_fraction (job), ==, 0.25);
  sow_job_advance (job, 4 * N_PIECES);
  g_assert_cmpfloat (sow_job_get_fraction (job), ==, 1);
}

static void
cancel_at_ten (guint64 piece, guint worker, gpointer cancellable)
{
  if (piece == 10)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel_ends_endless_work (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SowJob) job = sow_job_new (N_THREADS, cancellable);
  g_autoptr (GError) error = NULL;

  g_assert_false (sow_job_run (job, G_MAXINT64, cancel_at_ten, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_thread_counts (void)
{
  g_autoptr (SowJob) automatic = sow_job_new (0, NULL);
  g_autoptr (SowJob) greedy = sow_job_new (G_MAXUINT, NULL);

  g_assert_cmpuint (sow_job_get_n_threads (automatic), ==, MIN (g_get_num_processors (), 256));
  g_assert_cmpuint (sow_job_get_n_threads (greedy), ==, 256);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/job/each-piece-runs-once", test_each_piece_runs_once);
  g_test_add_func ("/job/cancel-ends-endless-work", test_cancel_ends_endless_work);
  g_test_add_func ("/job/thread-counts", test_thread_counts);

  return g_test_run ();
}
