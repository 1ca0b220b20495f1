/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-sides.h"

#include <math.h>

#include "ui/artillery/drawing/sow-camera.h"
#include "ui/artillery/drawing/sow-shapes.h"

#define MARK_SPACING 32

static int
find_first_mark (double top)
{
  return ((int) floor (top / MARK_SPACING) - 1) * MARK_SPACING;
}

/* Each of these draws a side at x = 0, with the outside toward positive x. */

static void
draw_open_side (cairo_t *cr, double top, double bottom, double ground)
{
  for (int y = find_first_mark (top); y < ground - 60; y += MARK_SPACING / 2)
    cairo_rectangle (cr, 0, y, 2, 8);
  sow_set_source_color (cr, 0xffffff, 0.55);
  cairo_fill (cr);

  for (int stripe = 0; stripe < 5; stripe++)
    {
      cairo_rectangle (cr, -2, ground - SOW_POST_HEIGHT + stripe * 10, 6, 10);
      sow_set_source_color (cr, stripe % 2 == 0 ? 0xe01b24 : 0xffffff, 1);
      cairo_fill (cr);
    }
}

static void
draw_bouncing_side (cairo_t *cr, double top, double bottom, double ground)
{
  cairo_rectangle (cr, 0, top, SOW_SIDE_WIDTH, bottom - top);
  sow_set_source_color (cr, 0xf6d32d, 1);
  cairo_fill (cr);

  for (int y = find_first_mark (top); y < bottom; y += MARK_SPACING / 2)
    {
      cairo_line_to (cr, 3, y);
      cairo_line_to (cr, SOW_SIDE_WIDTH - 3, y + MARK_SPACING / 4.0);
    }
  sow_set_source_color (cr, 0x3d3846, 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
draw_wrapping_side (cairo_t *cr, double top, double bottom, double ground)
{
  cairo_rectangle (cr, 0, top, SOW_SIDE_WIDTH, bottom - top);
  sow_set_source_color (cr, 0x9141ac, 0.75);
  cairo_fill (cr);

  for (int y = find_first_mark (top); y < bottom; y += MARK_SPACING)
    {
      cairo_move_to (cr, 4, y - 6);
      cairo_line_to (cr, SOW_SIDE_WIDTH - 4, y);
      cairo_line_to (cr, 4, y + 6);
    }
  sow_set_source_color (cr, 0xffffff, 1);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

static void
draw_side (const SowPosition *position, cairo_t *cr, double x)
{
  static void (*const draw_mark[]) (cairo_t *, double, double, double) = {
    [SOW_SIDES_OPEN] = draw_open_side,
    [SOW_SIDES_BOUNCING] = draw_bouncing_side,
    [SOW_SIDES_WRAPPING] = draw_wrapping_side,
  };
  double inner, top, outer, bottom;

  cairo_save (cr);
  cairo_translate (cr, x, 0);
  cairo_scale (cr, x > 0 ? 1 : -1, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_clip_extents (cr, &inner, &top, &outer, &bottom);

  if (outer > -SOW_SIDE_WIDTH)
    {
      cairo_rectangle (cr, 0, top, MAX (outer, 0), bottom - top);
      sow_set_source_color (cr, SOW_INK, 0.08);
      cairo_fill (cr);
      draw_mark[position->settings.sides](cr, top, bottom + MARK_SPACING,
                                          sow_terrain_get_y (&position->terrain, x));
    }
  cairo_restore (cr);
}

void
sow_sides_draw (const SowPosition *position, cairo_t *cr)
{
  draw_side (position, cr, 0);
  draw_side (position, cr, position->settings.field.width);
}
