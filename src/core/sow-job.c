/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-job.h"

#include <stdatomic.h>

/* Before this much time and work have passed, a guess at the rest would jump about. */
#define MIN_SECONDS_TO_GUESS 0.5
#define MIN_FRACTION_TO_GUESS 0.001

struct _SowJob
{
  GObject parent_instance;

  GCancellable *cancellable;
  guint n_threads;
  gint64 start_time;
  _Atomic guint64 expected;
  _Atomic guint64 done;
};

typedef struct
{
  GCancellable *cancellable;
  SowPieceFunc func;
  gpointer user_data;
  guint64 n_pieces;
  _Atomic guint64 next_piece;
  _Atomic guint next_worker;
} Queue;

G_DEFINE_FINAL_TYPE (SowJob, sow_job, G_TYPE_OBJECT)

static gpointer
work (gpointer data)
{
  Queue *queue = data;
  guint worker = atomic_fetch_add (&queue->next_worker, 1);

  while (!g_cancellable_is_cancelled (queue->cancellable))
    {
      guint64 piece = atomic_fetch_add (&queue->next_piece, 1);

      if (piece >= queue->n_pieces)
        break;
      queue->func (piece, worker, queue->user_data);
    }

  return NULL;
}

static void
sow_job_finalize (GObject *object)
{
  g_object_unref (SOW_JOB (object)->cancellable);

  G_OBJECT_CLASS (sow_job_parent_class)->finalize (object);
}

static void
sow_job_class_init (SowJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_job_finalize;
}

static void
sow_job_init (SowJob *self)
{
  self->start_time = g_get_monotonic_time ();
}

SowJob *
sow_job_new (guint n_threads, GCancellable *cancellable)
{
  SowJob *self = g_object_new (SOW_TYPE_JOB, NULL);

  self->n_threads = MIN (n_threads > 0 ? n_threads : g_get_num_processors (), SOW_MAX_THREADS);
  self->cancellable = cancellable != NULL ? g_object_ref (cancellable) : g_cancellable_new ();

  return self;
}

guint
sow_job_get_n_threads (SowJob *self)
{
  g_return_val_if_fail (SOW_IS_JOB (self), 1);

  return self->n_threads;
}

GCancellable *
sow_job_get_cancellable (SowJob *self)
{
  g_return_val_if_fail (SOW_IS_JOB (self), NULL);

  return self->cancellable;
}

gboolean
sow_job_run (SowJob *self, guint64 n_pieces, SowPieceFunc func, gpointer user_data, GError **error)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Queue queue = { .func = func, .user_data = user_data, .n_pieces = n_pieces };

  g_return_val_if_fail (SOW_IS_JOB (self), FALSE);

  queue.cancellable = self->cancellable;

  /* The calling thread works too, so the job gets done even if the system refuses more. */
  for (guint i = 1; i < MIN (self->n_threads, n_pieces); i++)
    {
      GThread *thread = g_thread_try_new ("sow-job", work, &queue, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }

  work (&queue);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

void
sow_job_expect (SowJob *self, guint64 amount)
{
  g_return_if_fail (SOW_IS_JOB (self));

  atomic_fetch_add (&self->expected, amount);
}

void
sow_job_advance (SowJob *self, guint64 amount)
{
  g_return_if_fail (SOW_IS_JOB (self));

  atomic_fetch_add (&self->done, amount);
}

double
sow_job_get_fraction (SowJob *self)
{
  double expected;

  g_return_val_if_fail (SOW_IS_JOB (self), 0);

  expected = atomic_load (&self->expected);

  return expected > 0 ? MIN (atomic_load (&self->done) / expected, 1) : 0;
}

double
sow_job_get_seconds_left (SowJob *self)
{
  double fraction = sow_job_get_fraction (self);
  double elapsed = (double) (g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC;

  if (elapsed < MIN_SECONDS_TO_GUESS || fraction < MIN_FRACTION_TO_GUESS)
    return -1;

  return elapsed * (1 - fraction) / fraction;
}
