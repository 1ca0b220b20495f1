/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/output/sow-output.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#include "chart/sow-chart-export.h"
#include "cli/options/sow-paths.h"
#include "cli/output/sow-progress.h"
#include "cli/output/sow-terminal.h"
#include "core/json/sow-json.h"
#include "core/sow-error.h"
#include "lab/report/sow-table-writers.h"

static const char *
get_format (guint index)
{
  static const char *const formats[] = { "table", "csv", "json", NULL };

  return formats[index];
}

static const char *
get_tournament_figure (guint index)
{
  static const char *const keys[] = { "ranking", "pairs", "first_seat", NULL };

  return keys[index];
}

static const char *
get_review_figure (guint index)
{
  static const char *const keys[] = { "chances", "players", "mistakes", "scores", NULL };

  return keys[index];
}

static gboolean
check_chart_file (const char *argument, GError **error)
{
  g_autoptr (GError) cause = NULL;

  /* A wrong ending is a wrong argument, which sets the exit status. */
  if (!sow_chart_check_file_name (argument, &cause))
    return sow_fail (error, "%s", cause->message);

  return sow_path_check_writable (argument, SOW_REPLACE_CONTENTS, error);
}

const SowOption sow_option_format = { "format", "FORMAT", N_ ("The form of the output"),
                                      get_format };
const SowOption sow_option_chart = {
  "chart",
  "FILE",
  N_ ("Also draw the chart into a .png, .svg or .pdf file"),
  .check = check_chart_file,
};
const SowOption sow_option_threads = {
  "threads",
  "N",
  N_ ("Threads to use, from 1 to 256; one for each processor unless given"),
};
const SowOption sow_option_tournament_figure = {
  "figure",
  "KEY",
  N_ ("Show and draw this part alone"),
  get_tournament_figure,
};
const SowOption sow_option_review_figure = {
  "figure",
  "KEY",
  N_ ("Show and draw this part alone"),
  get_review_figure,
};

static const char *
read_figure_key (SowArguments *arguments)
{
  const SowOption *options[] = { &sow_option_tournament_figure, &sow_option_review_figure };

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (sow_arguments_has (arguments, options[i]))
      return options[i]->get_choice (sow_arguments_choice (arguments, options[i], 0));

  return NULL;
}

static SowReport *
make_report (SowReportFunc func, SowArguments *arguments, guint n_threads, GError **error)
{
  g_autoptr (SowJob) job = sow_job_new (n_threads, NULL);
  G_GNUC_UNUSED g_autoptr (SowProgress) progress = sow_progress_new (job);

  return func (arguments, job, error);
}

static char *
figure_to_text (SowReport *report, const SowFigure *figure)
{
  g_autofree char *settings = sow_report_inputs_describe (sow_report_get_inputs (report));
  g_autofree char *table = sow_table_to_text (figure->table);

  return g_strconcat (settings, "\n\n", figure->title, "\n", table, figure->caption, "\n", NULL);
}

/* Wraps the sentences of @text, which a terminal would break in the middle of a word. A line with
 * two spaces in a row belongs to a table, and is left whole. */
static void
print_wrapped (char *text)
{
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      if (strstr (lines[i], "  ") != NULL)
        puts (lines[i]);
      else
        sow_terminal_wrap (NULL, 0, lines[i]);
    }
}

static gboolean
draw (SowChart *chart, const char *argument, GError **error)
{
  g_autofree char *path = sow_path_from_argument (argument);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return sow_chart_export (chart, file, error);
}

gboolean
sow_output_report (SowReportFunc func, SowArguments *arguments, GError **error)
{
  SowFormat format = sow_output_read_format (arguments);
  guint n_threads = sow_arguments_int (arguments, &sow_option_threads, 1, SOW_MAX_THREADS, 0);
  const char *key = read_figure_key (arguments);
  const char *chart_path = sow_arguments_text (arguments, &sow_option_chart);
  g_autoptr (SowReport) report = NULL;
  const SowFigure *figure;

  if (!sow_arguments_check (arguments, error))
    return FALSE;

  report = make_report (func, arguments, n_threads, error);
  if (report == NULL)
    return FALSE;

  figure = key != NULL ? sow_report_find_figure (report, key) : sow_report_get_figure (report, 0);
  if (figure == NULL)
    return sow_fail (error, _ ("This report has no figure “%s”: leave out --figure"), key);
  if (chart_path != NULL && figure->chart == NULL)
    return sow_fail (error, _ ("The figure “%s” has no chart: leave out --chart"), figure->key);

  /* The figures come first, so that long work is not lost if the chart cannot be written. */
  sow_output_print (report, key != NULL ? figure : NULL, format);

  return chart_path == NULL || draw (figure->chart, chart_path, error);
}

SowFormat
sow_output_read_format (SowArguments *arguments)
{
  return sow_arguments_choice (arguments, &sow_option_format, SOW_FORMAT_TABLE);
}

void
sow_output_print (SowReport *report, const SowFigure *figure, SowFormat format)
{
  g_autofree char *text = NULL;

  if (format == SOW_FORMAT_JSON)
    {
      g_autoptr (GVariant) data = sow_report_to_data (report);

      sow_output_print_json (data);
      return;
    }

  if (format == SOW_FORMAT_CSV)
    text = sow_report_to_csv (report, figure);
  else
    text = figure != NULL ? figure_to_text (report, figure) : sow_report_to_text (report);

  if (format == SOW_FORMAT_TABLE && sow_terminal_shows_output ())
    print_wrapped (text);
  else
    fputs (text, stdout);
}

void
sow_output_print_json (GVariant *data)
{
  g_autofree char *json = sow_json_write (data, SOW_JSON_READABLE);

  fputs (json, stdout);
}
