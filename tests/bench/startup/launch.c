/* SPDX-License-Identifier: MIT */

#include "launch.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
get_processor_ms (GSubprocess *process)
{
  pid_t pid = g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10);
  struct timespec used = { 0 };
  clockid_t clock_id;

  g_assert_cmpint (clock_getcpuclockid (pid, &clock_id), ==, 0);
  g_assert_no_errno (clock_gettime (clock_id, &used));

  return used.tv_sec * 1e3 + used.tv_nsec / 1e6;
}

Launch
launch (const char *program, const char *page)
{
  g_autoptr (GError) error = NULL;
  gint64 began = g_get_monotonic_time ();
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, program, page, NULL);
  char byte;

  g_assert_no_error (error);
  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stdout_pipe (process), &byte, 1, NULL, NULL), ==, 1);

  return (Launch){ process, (g_get_monotonic_time () - began) / 1e3, get_processor_ms (process) };
}

void
end_launch (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_object_unref (process);
}

void
print_medians (const char *what, double times[2][N_LAUNCHES])
{
  for (guint i = 0; i < 2; i++)
    qsort (times[i], N_LAUNCHES, sizeof (double), compare_doubles);

  printf ("%-12s %8.0f ms %8.0f ms %7.2fx\n", what, times[0][N_LAUNCHES / 2],
          times[1][N_LAUNCHES / 2], times[1][N_LAUNCHES / 2] / times[0][N_LAUNCHES / 2]);
}
