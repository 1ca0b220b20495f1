/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/handouts/sow-handouts-private.h"
#include "lab/report/sow-format.h"

/* The type shrinks from the first size toward the second until the page holds everything. */
#define LARGEST_TYPE 12.0
#define SMALLEST_TYPE 5.0

#define NAME_SIZE 26
#define MEDAL_RADIUS 30
#define BANNER_PADDING 12
#define BANNER_HEIGHT (2 * (MEDAL_RADIUS + BANNER_PADDING))
#define WRITING_LINE 26
#define GREY 0xc0bfbc

static void
fill_disc (const SowCanvas *canvas, double x, double y, double radius, guint32 color)
{
  if (canvas->cr == NULL)
    return;

  sow_canvas_set_color (canvas, color);
  cairo_new_path (canvas->cr);
  cairo_arc (canvas->cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (canvas->cr);
}

/* Draws one line of @text, centred on @y, with the point @x_align across it at @x. */
static void
show_label (const SowCanvas *canvas,
            const char *text,
            SowTextFlags flags,
            guint32 color,
            double x,
            double y,
            double x_align)
{
  g_auto (SowLabel) label = sow_canvas_lay_out (canvas, text, flags, sow_canvas_get_width (canvas));

  sow_canvas_show (canvas, &label, color, x, y, x_align, 0.5);
}

static void
draw_banner (const SowHandouts *self, const SowFeedback *pupil)
{
  SowChartStyle style;
  g_auto (SowCanvas) canvas = sow_handouts_open_canvas (self, &style, NAME_SIZE, TRUE);
  g_autofree char *place = pupil->place > 0 ? sow_format_count (pupil->place) : g_strdup ("–");
  SowBox banner = { self->area.left, self->area.top, self->area.right,
                    self->area.top + BANNER_HEIGHT };
  double x = banner.right - BANNER_PADDING - MEDAL_RADIUS;
  double y = banner.top + BANNER_HEIGHT / 2.0;

  sow_canvas_fill_box (&canvas, &banner, SOW_HANDOUT_TINT);
  canvas.area.left += BANNER_PADDING;
  canvas.area.right = x - MEDAL_RADIUS - BANNER_PADDING;

  canvas.em = LARGEST_TYPE;
  show_label (&canvas, self->title, SOW_TEXT_BOLD, SOW_HANDOUT_ACCENT, canvas.area.left, y - 20, 0);

  /* A long name is made smaller rather than cut short, so that it can be searched for. */
  canvas.em = NAME_SIZE;
  canvas.em *= fmin (1, 0.98 * sow_canvas_get_width (&canvas) /
                            sow_canvas_measure (&canvas, pupil->name, SOW_TEXT_BOLD));
  show_label (&canvas, pupil->name, SOW_TEXT_BOLD, canvas.palette->ink, canvas.area.left, y + 9, 0);

  canvas.em = NAME_SIZE;
  fill_disc (&canvas, x, y, MEDAL_RADIUS, SOW_HANDOUT_ACCENT);
  show_label (&canvas, place, SOW_TEXT_BOLD, canvas.palette->paper, x, y, 0.5);
}

/* A line of win rates, with a nameless dot for each of the class and a large one for the pupil. */
static void
draw_class (SowCanvas *canvas, SowClassFeedback *feedback, const SowFeedback *pupil)
{
  double em = canvas->em;
  double y = canvas->area.top + 2.2 * em;
  double left = canvas->area.left + 1.5 * em;
  double width = sow_canvas_get_width (canvas) - 3 * em;
  guint n_pupils = sow_class_feedback_get_length (feedback);
  int lowest = 4, highest = 6;
  double x;

  /* The line runs between whole tenths. */
  for (guint i = 0; i < n_pupils; i++)
    if (sow_class_feedback_get (feedback, i)->place > 0)
      {
        lowest = MIN (lowest, floor (10 * sow_class_feedback_get (feedback, i)->rate));
        highest = MAX (highest, ceil (10 * sow_class_feedback_get (feedback, i)->rate));
      }
  width /= highest - lowest;
  left -= lowest * width;

  canvas->area.top += 4 * em;
  if (canvas->cr == NULL)
    return;

  sow_canvas_fill_box (
      canvas, &(SowBox){ left + lowest * width, y - 0.3, left + highest * width, y + 0.3 }, GREY);
  for (int tenth = lowest; tenth <= highest; tenth++)
    {
      g_autofree char *label = sow_format_percent (tenth / 10.0, 0);

      show_label (canvas, label, SOW_TEXT_SMALL, canvas->palette->faint_ink, left + tenth * width,
                  y + 1.2 * em, 0.5);
    }

  for (guint i = 0; i < n_pupils; i++)
    if (sow_class_feedback_get (feedback, i)->place > 0)
      fill_disc (canvas, left + 10 * sow_class_feedback_get (feedback, i)->rate * width, y,
                 0.22 * em, canvas->palette->faint_ink);

  x = left + 10 * pupil->rate * width;
  fill_disc (canvas, x, y, 0.62 * em, canvas->palette->paper);
  fill_disc (canvas, x, y, 0.5 * em, SOW_HANDOUT_ACCENT);
  /* Translators: marks a pupil's own dot among those of the class. */
  show_label (canvas, C_ ("feedback", "You"), SOW_TEXT_BOLD, SOW_HANDOUT_ACCENT, x, y - 1.25 * em,
              0.5);
}

static void
draw_bar (SowCanvas *canvas, const char *title, double rate, guint32 color)
{
  g_autofree char *value = sow_format_percent (rate, SOW_USUAL_DECIMALS);
  double em = canvas->em;
  double y = canvas->area.top + 0.8 * em;
  double left = canvas->area.left + 11 * em;
  /* The longest bar is that of a half. */
  double right = left + 2 * rate * (canvas->area.right - left - 4 * em);

  canvas->area.top += 1.4 * em;
  if (canvas->cr == NULL)
    return;

  show_label (canvas, title, SOW_TEXT_SMALL, canvas->palette->ink, canvas->area.left, y, 0);
  sow_canvas_fill_box (canvas, &(SowBox){ left, y - 0.45 * em, right, y + 0.45 * em }, color);
  show_label (canvas, value, SOW_TEXT_SMALL, canvas->palette->ink, right + 0.4 * em, y, 0);
}

static void
draw_gain (SowCanvas *canvas, const SowAppraisal *appraisal)
{
  canvas->area.top += 0.3 * canvas->em;
  draw_bar (canvas, sow_note_get_heading (SOW_NOTE_RULE), appraisal->against_optimal,
            canvas->palette->faint_ink);
  draw_bar (canvas, _ ("With the change"), appraisal->improvement.rate, SOW_HANDOUT_ACCENT);
  draw_bar (canvas, _ ("Perfect play"), 0.5, GREY);
}

static void
write_heading (SowCanvas *canvas, const char *heading)
{
  canvas->area.top += 0.9 * canvas->em;
  sow_handouts_write_text (canvas, heading, SOW_TEXT_BOLD | SOW_TEXT_LARGE | SOW_TEXT_WRAP,
                           SOW_HANDOUT_ACCENT);
}

/* Fills what is left of the page with lines to write on, if that is enough. */
static void
draw_writing_lines (SowCanvas *canvas)
{
  if (canvas->area.bottom - canvas->area.top < 2.5 * canvas->em + WRITING_LINE)
    return;

  write_heading (canvas, _ ("What will your next rule be, and why?"));
  while ((canvas->area.top += WRITING_LINE) <= canvas->area.bottom)
    sow_canvas_fill_box (canvas,
                         &(SowBox){ canvas->area.left, canvas->area.top - 0.5, canvas->area.right,
                                    canvas->area.top },
                         GREY);
}

/* Returns the height that the notes leave over, which is negative if they do not fit. */
static double
lay_out_notes (const SowHandouts *self, const SowFeedback *pupil, double em, gboolean drawing)
{
  SowChartStyle style;
  g_auto (SowCanvas) canvas = sow_handouts_open_canvas (self, &style, em, drawing);
  double spare;

  canvas.area.top += BANNER_HEIGHT;
  for (SowNote note = 0; note < SOW_N_NOTES; note++)
    {
      write_heading (&canvas, sow_note_get_heading (note));
      sow_handouts_write_text (&canvas, pupil->notes[note], SOW_TEXT_WRAP, canvas.palette->ink);

      if (note == SOW_NOTE_PLACE && pupil->place > 0)
        draw_class (&canvas, self->feedback, pupil);
      if (note == SOW_NOTE_CHANGE && pupil->appraisal->improvement.advice != NULL)
        draw_gain (&canvas, pupil->appraisal);
    }

  spare = canvas.area.bottom - canvas.area.top;
  if (drawing)
    draw_writing_lines (&canvas);

  return spare;
}

void
sow_handouts_draw_pupil (const SowHandouts *self, const SowFeedback *pupil)
{
  double em = LARGEST_TYPE;

  while (em > SMALLEST_TYPE && lay_out_notes (self, pupil, em, FALSE) < 3 * em + WRITING_LINE)
    em -= 0.5;

  draw_banner (self, pupil);
  lay_out_notes (self, pupil, em, TRUE);
  sow_handouts_end_page (self);
}
