/* SPDX-License-Identifier: MIT */

/* Launches Sowitzer and an empty libadwaita window by turns, and compares the time to the first
 * frame, the resident memory, and how often each wakes up while nothing happens. */

#include <gio/gio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "ui-display.h"

#define N_LAUNCHES 15
#define IDLE_SECONDS 5
#define MAX_SETTLING_SECONDS 30

typedef struct
{
  GSubprocess *process;
  double wall_ms;
  double processor_ms;
} Launch;

static double
get_processor_ms (GSubprocess *process)
{
  pid_t pid = g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10);
  struct timespec used = { 0 };
  clockid_t clock_id;

  g_assert_cmpint (clock_getcpuclockid (pid, &clock_id), ==, 0);
  g_assert_no_errno (clock_gettime (clock_id, &used));

  return used.tv_sec * 1e3 + used.tv_nsec / 1e6;
}

/* Returns at the first frame. */
static Launch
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

static void
end (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  g_object_unref (process);
}

/* A thread that has just ended counts as 0. */
static gint64
read_status (const char *folder, const char *name, const char *field)
{
  g_autofree char *path = g_build_filename (folder, name, "status", NULL);
  g_autofree char *status = NULL;
  const char *line;

  if (!g_file_get_contents (path, &status, NULL, NULL) || (line = strstr (status, field)) == NULL)
    return 0;

  return g_ascii_strtoll (line + strlen (field), NULL, 10);
}

static gint64
count_sleeps (GSubprocess *process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/task", g_subprocess_get_identifier (process));
  g_autoptr (GDir) threads = g_dir_open (path, 0, NULL);
  const char *thread;
  gint64 sleeps = 0;

  while ((thread = g_dir_read_name (threads)) != NULL)
    sleeps += read_status (path, thread, "\nvoluntary_ctxt_switches:");

  return sleeps;
}

static gint64
count_wake_ups (GSubprocess *process, guint seconds)
{
  gint64 before = count_sleeps (process);

  g_usleep (seconds * G_USEC_PER_SEC);

  return llabs (count_sleeps (process) - before);
}

static void
wait_until_quiet (GSubprocess *process)
{
  for (guint second = 0; second < MAX_SETTLING_SECONDS; second++)
    {
      double before = get_processor_ms (process);

      g_usleep (G_USEC_PER_SEC);
      if (get_processor_ms (process) == before)
        break;
    }
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_medians (const char *what, double times[2][N_LAUNCHES])
{
  for (guint i = 0; i < 2; i++)
    qsort (times[i], N_LAUNCHES, sizeof (double), compare_doubles);

  printf ("%-12s %8.0f ms %8.0f ms %7.2fx\n", what, times[0][N_LAUNCHES / 2],
          times[1][N_LAUNCHES / 2], times[1][N_LAUNCHES / 2] / times[0][N_LAUNCHES / 2]);
}

static void
measure_first_frames (char *programs[2])
{
  double wall[2][N_LAUNCHES];
  double processor[2][N_LAUNCHES];

  for (guint round = 0; round < N_LAUNCHES; round++)
    for (guint i = 0; i < 2; i++)
      {
        Launch result = launch (programs[i], NULL);

        wall[i][round] = result.wall_ms;
        processor[i][round] = result.processor_ms;
        end (result.process);
      }

  printf ("First frame, median of %d (target: 1.5x)\n%24s %11s\n", N_LAUNCHES, "empty", "Sowitzer");
  print_medians ("elapsed", wall);
  print_medians ("processor", processor);
}

/* Returns the resident megabytes. */
static double
measure_idle (const char *program, const char *page, double baseline)
{
  GSubprocess *process = launch (program, page).process;
  double megabytes;
  int wake_ups;

  wait_until_quiet (process);
  wake_ups = count_wake_ups (process, IDLE_SECONDS);
  megabytes = read_status ("/proc", g_subprocess_get_identifier (process), "VmRSS:") / 1024.0;
  end (process);

  printf ("%-12s %8.1f MB %7.2fx %6d wake-ups\n", page != NULL ? page : "empty", megabytes,
          page != NULL ? megabytes / baseline : 1, wake_ups);

  return megabytes;
}

int
main (int argc, char *argv[])
{
  static const char *const pages[] = { "pig", "artillery", "lab", "players" };
  double baseline;

  if (argc != 3)
    g_error ("Usage: %s EMPTY-PROBE SOWITZER-PROBE", argv[0]);

  ui_display_start ();
  measure_first_frames (argv + 1);

  printf ("\nResident memory (target: 1.5x) and wake-ups in %d idle seconds (target: 0)\n",
          IDLE_SECONDS);
  baseline = measure_idle (argv[1], NULL, 0);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    measure_idle (argv[2], pages[i], baseline);

  ui_display_stop ();

  return EXIT_SUCCESS;
}
