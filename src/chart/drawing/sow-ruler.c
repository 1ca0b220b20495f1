/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-ruler.h"

#include "chart/drawing/sow-ticks.h"

/* In ems. */
#define TICK_LENGTH 0.35
#define LABEL_OFFSET 0.55
#define TITLE_OFFSET 2.1
#define INSET 0.7
#define MIN_NAME_WIDTH 3.5
#define NAME_GAP 0.6

#define MAX_STEPS 12
#define TITLE_FLAGS (SOW_TEXT_WRAP | SOW_TEXT_CENTER)

static SowLabel
lay_out_tick (const SowCanvas *canvas, const SowTicks *ticks, guint index)
{
  g_autofree char *text = sow_ticks_format (ticks, index);

  return sow_canvas_lay_out (canvas, text, SOW_TEXT_SMALL, INFINITY);
}

static double
get_widest_tick (const SowCanvas *canvas, const SowTicks *ticks)
{
  double widest = 0;

  for (guint i = 0; i < ticks->length; i++)
    {
      g_auto (SowLabel) label = lay_out_tick (canvas, ticks, i);

      widest = MAX (widest, label.width);
    }

  return widest;
}

static SowLabel
lay_out_lower_title (const SowCanvas *canvas, const char *title)
{
  return sow_canvas_lay_out (canvas, title, TITLE_FLAGS, canvas->page.right - canvas->page.left);
}

double
sow_ruler_get_depth (const SowCanvas *canvas, const char *title)
{
  g_auto (SowLabel) label = lay_out_lower_title (canvas, title);

  return ceil (TITLE_OFFSET * canvas->em + (*title != '\0' ? label.height : 0));
}

SowScale
sow_ruler_draw_left (SowCanvas *canvas, const SowAxis *axis, SowRange data, SowRulerFlags flags)
{
  const SowPalette *palette = canvas->palette;
  SowBox *area = &canvas->area;
  double em = canvas->em;
  double height = area->bottom - area->top;
  SowTicks ticks = sow_ticks_choose (axis, data, MIN (height / (2.2 * em), MAX_STEPS),
                                     flags & SOW_RULER_ROUND_ENDS);
  SowScale scale = { ticks.range, axis->logarithmic, area->bottom, area->top };
  g_auto (SowLabel) title =
      sow_canvas_lay_out (canvas, axis->title, TITLE_FLAGS | SOW_TEXT_TURNED, height);

  sow_canvas_show (canvas, &title, palette->ink, area->left, area->top + height / 2, 0, 0.5);
  area->left += ceil (title.height + get_widest_tick (canvas, &ticks) + 2 * LABEL_OFFSET * em);

  for (guint i = 0; i < ticks.length; i++)
    {
      g_auto (SowLabel) label = lay_out_tick (canvas, &ticks, i);
      double y = sow_scale_map (&scale, sow_ticks_get_value (&ticks, i));

      if (flags & SOW_RULER_GRID)
        sow_canvas_rule (canvas, (SowBox){ area->left, y, area->right, y }, palette->grid, FALSE);
      sow_canvas_rule (canvas, (SowBox){ area->left - TICK_LENGTH * em, y, area->left, y },
                       palette->faint_ink, FALSE);
      sow_canvas_show (canvas, &label, palette->faint_ink, area->left - LABEL_OFFSET * em, y, 1,
                       0.5);
    }

  sow_canvas_rule (canvas, (SowBox){ area->left, area->top, area->left, area->bottom },
                   palette->faint_ink, FALSE);
  return scale;
}

static void
draw_lower_tick (const SowCanvas *canvas, const SowLabel *label, double x)
{
  double y = canvas->area.bottom;
  guint32 color = canvas->palette->faint_ink;

  sow_canvas_rule (canvas, (SowBox){ x, y, x, y + TICK_LENGTH * canvas->em }, color, FALSE);
  sow_canvas_show (canvas, label, color, x, y + LABEL_OFFSET * canvas->em, 0.5, 0);
}

static void
draw_lower_line (const SowCanvas *canvas, const char *title)
{
  const SowBox *area = &canvas->area;
  g_auto (SowLabel) label = lay_out_lower_title (canvas, title);

  sow_canvas_rule (canvas, (SowBox){ area->left, area->bottom, area->right, area->bottom },
                   canvas->palette->faint_ink, FALSE);
  if (*title != '\0')
    sow_canvas_show (canvas, &label, canvas->palette->ink, (area->left + area->right) / 2,
                     area->bottom + TITLE_OFFSET * canvas->em, 0.5, 0);
}

/* Whether the labels keep apart, even if the last is moved to stay on the page. */
static gboolean
ticks_fit (const SowCanvas *canvas, const SowTicks *ticks, const SowScale *scale)
{
  double width, first, last, overhang;

  if (ticks->length < 2)
    return TRUE;

  width = get_widest_tick (canvas, ticks);
  first = sow_scale_map (scale, sow_ticks_get_value (ticks, 0));
  last = sow_scale_map (scale, sow_ticks_get_value (ticks, ticks->length - 1));
  overhang = MAX (0, last + width / 2 - canvas->page.right);

  return (last - first) / (ticks->length - 1) >= width + overhang + canvas->em;
}

SowScale
sow_ruler_draw_below (const SowCanvas *canvas,
                      const SowAxis *axis,
                      SowRange data,
                      SowRulerFlags flags)
{
  const SowBox *area = &canvas->area;
  double inset = flags & SOW_RULER_INSET ? INSET * canvas->em : 0;
  SowScale scale = { { 0, 1 }, axis->logarithmic, area->left + inset, area->right - inset };
  guint max_steps = MAX_STEPS;
  SowTicks ticks;

  do
    {
      ticks = sow_ticks_choose (axis, data, max_steps--, flags & SOW_RULER_ROUND_ENDS);
      scale.range = ticks.range;
    }
  while (max_steps > 0 && !ticks_fit (canvas, &ticks, &scale));

  for (guint i = 0; i < ticks.length; i++)
    {
      g_auto (SowLabel) label = lay_out_tick (canvas, &ticks, i);
      double x = sow_scale_map (&scale, sow_ticks_get_value (&ticks, i));

      if (flags & SOW_RULER_GRID)
        sow_canvas_rule (canvas, (SowBox){ x, area->top, x, area->bottom }, canvas->palette->grid,
                         FALSE);
      draw_lower_tick (canvas, &label, x);
    }

  draw_lower_line (canvas, axis->title);
  return scale;
}

SowScale
sow_ruler_draw_names (const SowCanvas *canvas,
                      const char *title,
                      const char *const *names,
                      guint n_names)
{
  SowScale scale = sow_scale_for_cells (n_names, canvas->area.left, canvas->area.right);
  double cell = sow_canvas_get_width (canvas) / MAX (n_names, 1);
  double widest = 0;
  guint stride;

  for (guint i = 0; i < n_names; i++)
    widest = fmax (widest, sow_canvas_measure (canvas, names[i], SOW_TEXT_SMALL));

  /* Where cells are too narrow to say anything, only some are named. */
  stride =
      (guint) ceil ((MIN (widest, MIN_NAME_WIDTH * canvas->em) + NAME_GAP * canvas->em) / cell);

  for (guint i = (stride - 1) / 2; i + stride / 2 < n_names; i += stride)
    {
      g_auto (SowLabel) label = sow_canvas_lay_out (canvas, names[i], SOW_TEXT_SMALL,
                                                    stride * cell - NAME_GAP * canvas->em);

      draw_lower_tick (canvas, &label, sow_scale_map (&scale, i));
    }

  draw_lower_line (canvas, title);
  return scale;
}
