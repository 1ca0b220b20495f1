/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-arguments.h"
#include "core/sow-job.h"
#include "lab/report/sow-report.h"

G_BEGIN_DECLS

/* Gives out a report as --format, --figure and --chart ask. */

/* The values of --format. */
typedef enum
{
  SOW_FORMAT_TABLE,
  SOW_FORMAT_CSV,
  SOW_FORMAT_JSON,
} SowFormat;

extern const SowOption sow_option_format;
extern const SowOption sow_option_chart;
extern const SowOption sow_option_threads;
/* --figure, with the choices of a tournament and of a review. */
extern const SowOption sow_option_tournament_figure;
extern const SowOption sow_option_review_figure;

/* Does a command's work on @job, and returns a report that the caller frees. */
typedef SowReport *(*SowReportFunc) (SowArguments *arguments, SowJob *job, GError **error);

/* Calls @func under a progress bar, prints its report, and draws the chart if one was asked for. */
gboolean sow_output_report (SowReportFunc func, SowArguments *arguments, GError **error);

/* Returns the value of --format. */
SowFormat sow_output_read_format (SowArguments *arguments);

/* Prints @report. If @figure is not NULL, a table or CSV shows it alone; JSON is always whole. */
void sow_output_print (SowReport *report, const SowFigure *figure, SowFormat format);

/* Prints @data as indented JSON. */
void sow_output_print_json (GVariant *data);

G_END_DECLS
