/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-arguments.h"
#include "core/sow-job.h"
#include "lab/sow-report.h"

G_BEGIN_DECLS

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

/* Returns a new report. */
typedef SowReport *(*SowReportFunc) (SowArguments *arguments, SowJob *job, GError **error);

/* Makes a report with a progress bar, and gives it out as the options above ask. */
gboolean sow_output_report (SowReportFunc func, SowArguments *arguments, GError **error);

SowFormat sow_output_read_format (SowArguments *arguments);

/* Prints all of @report, or for people and CSV the @figure alone, if that is not NULL. */
void sow_output_print (SowReport *report, const SowFigure *figure, SowFormat format);

void sow_output_print_json (GVariant *data);

G_END_DECLS
