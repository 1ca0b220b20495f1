/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/output/sow-progress.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/output/sow-terminal.h"
#include "lab/report/sow-format.h"

#define INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
#define BAR_WIDTH 20

struct _SowProgress
{
  SowJob *job;
  GThread *thread;
  /* Anything in it tells the thread to stop. */
  GAsyncQueue *stop;
};

static void
draw (SowJob *job)
{
  double fraction = sow_job_get_fraction (job);
  g_autofree char *left = sow_format_time_left (sow_job_get_seconds_left (job));
  g_autoptr (GString) bar = g_string_new (NULL);

  for (int i = 0; i < BAR_WIDTH; i++)
    g_string_append (bar, i < (int) (fraction * BAR_WIDTH) ? "█" : "░");

  g_string_append_printf (bar, " %3d%%  %s", (int) (fraction * 100), _ ("Ctrl+C stops it"));
  if (left != NULL)
    g_string_append_printf (bar, " · %s", left);

  sow_terminal_erase_line ();
  fputs (bar->str, stderr);
}

static gpointer
follow (gpointer data)
{
  SowProgress *self = data;
  gboolean drawn = FALSE;

  while (g_async_queue_timeout_pop (self->stop, INTERVAL) == NULL)
    {
      draw (self->job);
      drawn = TRUE;
    }

  if (drawn)
    sow_terminal_erase_line ();

  return NULL;
}

SowProgress *
sow_progress_new (SowJob *job)
{
  SowProgress *self = g_new0 (SowProgress, 1);

  self->job = g_object_ref (job);
  self->stop = g_async_queue_new ();
  if (sow_terminal_shows_errors ())
    self->thread = g_thread_try_new ("sow-progress", follow, self, NULL);

  return self;
}

void
sow_progress_free (SowProgress *self)
{
  g_async_queue_push (self->stop, self);
  g_clear_pointer (&self->thread, g_thread_join);
  g_async_queue_unref (self->stop);
  g_object_unref (self->job);
  g_free (self);
}
