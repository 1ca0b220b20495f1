/* SPDX-License-Identifier: MIT */

/* Launches Sowitzer and an empty libadwaita window by turns, and compares the time to the first
 * frame, the resident memory, and how often each wakes up while nothing happens. */

#include <gio/gio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "launch.h"
#include "ui-display.h"

#define IDLE_SECONDS 5
#define MAX_SETTLING_SECONDS 30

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
        end_launch (result.process);
      }

  printf ("First frame, median of %d\n%24s %11s\n", N_LAUNCHES, "empty", "Sowitzer");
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
  end_launch (process);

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

  printf ("\nResident memory and wake-ups in %d idle seconds (target: 0)\n", IDLE_SECONDS);
  baseline = measure_idle (argv[1], NULL, 0);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    measure_idle (argv[2], pages[i], baseline);

  ui_display_stop ();

  return EXIT_SUCCESS;
}
