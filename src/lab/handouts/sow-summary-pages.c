/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/handouts/sow-handouts-private.h"
#include "lab/report/sow-format.h"

#define TITLE_SIZE 20
#define TEXT_SIZE 11
#define TABLE_SIZE 8
#define CELL_PADDING 3

/* In characters. The pupil's own page has the whole of a longer rule. */
#define MAX_RULE_LENGTH 200

/* Each column's share of the width. */
static const struct
{
  const char *title;
  double width;
} columns[] = {
  { N_ ("Rank"), 0.07 },
  { N_ ("Name"), 0.17 },
  { N_ ("Strategy"), 0.25 },
  { N_ ("Win rate"), 0.09 },
  { N_ ("Against perfect"), 0.10 },
  { N_ ("One change to try"), 0.24 },
  { N_ ("Gain"), 0.08 },
};

#define N_COLUMNS G_N_ELEMENTS (columns)

/* Lays out a row of @cells below the top of the area, and returns its height. */
static double
lay_out_row (const SowCanvas *canvas, const char *const *cells, SowTextFlags flags)
{
  SowCanvas cell = *canvas;
  double bottom = canvas->area.top;
  double left = canvas->area.left;

  for (guint i = 0; i < N_COLUMNS; i++)
    {
      double right = left + columns[i].width * sow_canvas_get_width (canvas);

      cell.area =
          (SowBox){ left + CELL_PADDING, canvas->area.top + CELL_PADDING, right - CELL_PADDING };
      sow_handouts_write_text (&cell, cells[i], flags | SOW_TEXT_WRAP, canvas->palette->ink);
      bottom = fmax (bottom, cell.area.top + CELL_PADDING);
      left = right;
    }

  return bottom - canvas->area.top;
}

static double
measure_row (SowCanvas canvas, const char *const *cells, SowTextFlags flags)
{
  canvas.cr = NULL;

  return lay_out_row (&canvas, cells, flags);
}

static void
draw_row (SowCanvas *canvas, const char *const *cells, SowTextFlags flags, gboolean shaded)
{
  SowBox row = canvas->area;

  row.bottom = row.top + measure_row (*canvas, cells, flags);
  if (shaded)
    sow_canvas_fill_box (canvas, &row, SOW_HANDOUT_TINT);
  lay_out_row (canvas, cells, flags);
  canvas->area.top = row.bottom;
}

static void
draw_titles (SowCanvas *canvas)
{
  const char *titles[N_COLUMNS];

  for (guint i = 0; i < N_COLUMNS; i++)
    titles[i] = _ (columns[i].title);
  draw_row (canvas, titles, SOW_TEXT_BOLD, TRUE);
}

static char *
format_cell (SowTable *table, guint row, const char *key)
{
  return sow_table_format_cell (table, row, sow_table_find_column (table, key));
}

static char *
shorten_rule (const char *words)
{
  g_autofree char *start =
      g_utf8_substring (words, 0, MIN (g_utf8_strlen (words, -1), MAX_RULE_LENGTH));

  return g_strconcat (start, g_str_equal (start, words) ? "" : "…", NULL);
}

static void
draw_pupil (const SowHandouts *self, SowCanvas *canvas, guint row)
{
  SowTable *table =
      sow_report_get_figure (sow_class_feedback_get_report (self->feedback), 0)->table;
  const SowFeedback *pupil = sow_class_feedback_get_ranked (self->feedback, row);
  const char *advice = pupil->appraisal->improvement.advice;
  g_autofree char *rank = format_cell (table, row, "rank");
  g_autofree char *rule = shorten_rule (pupil->notes[SOW_NOTE_RULE]);
  g_autofree char *rate = format_cell (table, row, "rate");
  g_autofree char *against_optimal = format_cell (table, row, "against_optimal");
  g_autofree char *gain = format_cell (table, row, "gain");
  const char *cells[N_COLUMNS] = {
    rank, pupil->name, rule, rate, against_optimal, advice != NULL ? advice : "–", gain,
  };

  if (canvas->area.top + measure_row (*canvas, cells, SOW_TEXT_PLAIN) > canvas->area.bottom)
    {
      sow_handouts_end_page (self);
      canvas->area = self->area;
      draw_titles (canvas);
    }

  draw_row (canvas, cells, SOW_TEXT_PLAIN, row % 2 == 1);
}

void
sow_handouts_draw_summary (const SowHandouts *self)
{
  const char *verdict = sow_report_get_verdict (sow_class_feedback_get_report (self->feedback));
  SowChartStyle style;
  g_auto (SowCanvas) canvas = sow_handouts_open_canvas (self, &style, TEXT_SIZE, TRUE);

  sow_handouts_write_text (&canvas, self->title, SOW_TEXT_BOLD, SOW_HANDOUT_ACCENT);
  canvas.em = TITLE_SIZE;
  sow_handouts_write_text (&canvas, _ ("Summary for the teacher"), SOW_TEXT_BOLD,
                           canvas.palette->ink);
  canvas.em = TEXT_SIZE;
  sow_handouts_write_text (&canvas, verdict, SOW_TEXT_WRAP, canvas.palette->ink);

  canvas.area.top += TEXT_SIZE;
  canvas.em = TABLE_SIZE;
  draw_titles (&canvas);
  for (guint row = 0; row < sow_class_feedback_get_length (self->feedback); row++)
    draw_pupil (self, &canvas, row);

  sow_handouts_end_page (self);
}
