/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/sow-chart.h"
#include "lab/report/sow-report-inputs.h"
#include "lab/report/sow-table.h"

G_BEGIN_DECLS

/* One part of a report: a table, and perhaps a chart of it. The report owns it all. Text is plain,
 * never markup. */
typedef struct
{
  /* The table's key. */
  const char *key;
  /* Translated and short enough for a tab, such as "Ranking". */
  const char *title;
  /* A sentence or two on how to read it or what it shows, or NULL. */
  char *caption;
  SowTable *table;
  /* Its footnote has the seed and settings. NULL if the table says it all. */
  SowChart *chart;
  /* What it shows when it is seen alone, in the form of the report's verdict. NULL if the report's
   * verdict is about this figure. */
  char *verdict;
} SowFigure;

/* The answer to a question put to the Lab: a verdict in plain words, the figures behind it, and
 * the inputs that reproduce it. It may be made on any thread, and then never changes. */
#define SOW_TYPE_REPORT (sow_report_get_type ())
G_DECLARE_FINAL_TYPE (SowReport, sow_report, SOW, REPORT, GObject)

/* The report owns what these return. The verdict is plain text with one statement on each line,
 * and its first line is the answer in short. After an empty line may come its details: the
 * intervals and tests that back it up. */
const char *sow_report_get_verdict (SowReport *self);
SowReportInputs *sow_report_get_inputs (SowReport *self);

/* Figure number @index, or NULL past the last. The first has the chart to show first. */
const SowFigure *sow_report_get_figure (SowReport *self, guint index);

/* The figure @key, or NULL. */
const SowFigure *sow_report_find_figure (SowReport *self, const char *key);

/* The whole report for a terminal. The caller frees it. */
char *sow_report_to_text (SowReport *self);

/* The table of @figure, or with NULL the report's main one, and the inputs in further columns. It
 * is the same in every locale. The caller frees it. */
char *sow_report_to_csv (SowReport *self, const SowFigure *figure);

/* The inputs and every table as one object for sow_json_write(), as a full reference. */
GVariant *sow_report_to_data (SowReport *self);

/* The rest is for the studies, which fill in reports. */

typedef enum
{
  SOW_FIGURE_PLAIN = 0,
  /* Its table is the report's CSV. Without this flag on any, the first one's is. */
  SOW_FIGURE_MAIN = 1 << 0,
  /* Its table only lists the points of its chart, and is left out of the text. */
  SOW_FIGURE_CHART_DATA = 1 << 1,
  /* It has one row, whose cells are members of the report's own object in JSON. */
  SOW_FIGURE_FLAT = 1 << 2,
} SowFigureFlags;

/* Takes over @inputs. */
SowReport *sow_report_new (SowReportInputs *inputs);

/* Adds a line to the verdict, in words that a child can follow, or to the details that end it. */
void sow_report_say (SowReport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void sow_report_say_detail (SowReport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes over @table and @chart, and copies @caption. @title is static. */
void sow_report_add (SowReport *self,
                     const char *title,
                     const char *caption,
                     SowTable *table,
                     SowChart *chart,
                     SowFigureFlags flags);

/* Gives the figure @key a copy of @verdict as its own. */
void sow_report_set_figure_verdict (SowReport *self, const char *key, const char *verdict);

G_END_DECLS
