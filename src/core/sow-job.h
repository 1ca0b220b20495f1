/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define SOW_MAX_THREADS 256

/* What long work needs from whoever asked for it: threads to run on, somewhere to count progress,
 * and word of cancellation. Every method may be called from any thread. */
#define SOW_TYPE_JOB (sow_job_get_type ())
G_DECLARE_FINAL_TYPE (SowJob, sow_job, SOW, JOB, GObject)

/* Does piece number @piece. @worker is below the job's number of threads and no two calls share
 * it at once, so it can index scratch space and partial sums. */
typedef void (*SowPieceFunc) (guint64 piece, guint worker, gpointer user_data);

/* @n_threads of 0 takes one for each processor. @cancellable may be NULL. */
SowJob *sow_job_new (guint n_threads, GCancellable *cancellable);

guint sow_job_get_n_threads (SowJob *self);

/* Never NULL. */
GCancellable *sow_job_get_cancellable (SowJob *self);

/* Calls @func for pieces 0 to @n_pieces - 1 on the job's threads, and waits for them. It fails,
 * between pieces, if the job is cancelled: keep pieces to a few milliseconds. */
gboolean sow_job_run (SowJob *self,
                      guint64 n_pieces,
                      SowPieceFunc func,
                      gpointer user_data,
                      GError **error);

/* Whoever plans the work says how much there is; whoever does it counts it off. */
void sow_job_expect (SowJob *self, guint64 amount);
void sow_job_advance (SowJob *self, guint64 amount);
double sow_job_get_fraction (SowJob *self);

/* How long the rest will take at the pace so far. It is negative while it is too early to say. */
double sow_job_get_seconds_left (SowJob *self);

G_END_DECLS
