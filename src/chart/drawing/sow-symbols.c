/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-symbols.h"

/* Hatching would hide the colour of a thinner bar, whose place in its group tells what it is. */
#define MIN_HATCHED_WIDTH 4

/* Regular polygons, with radii that make them look the same size as a circle. */
static const struct
{
  guint corners;
  double turn;
  double size;
} shapes[] = { { 0, 0, 1 }, { 4, 0.125, 1.25 }, { 3, 0, 1.35 }, { 4, 0, 1.25 }, { 3, 0.5, 1.35 } };

/* In line widths. A dash of no length is a dot. */
static const struct
{
  int length;
  double dashes[6];
} strokes[SOW_PALETTE_N_SERIES] = {
  { 0, { 0 } },
  { 2, { 3, 2.2 } },
  { 2, { 0, 2 } },
  { 4, { 4, 2, 0, 2 } },
  { 2, { 7, 3 } },
  { 2, { 1.2, 2.2 } },
  { 6, { 4, 2, 0, 2, 0, 2 } },
  { 4, { 0, 2, 0, 4 } },
};

static void
add_polygon (cairo_t *cr, guint corners, double turn, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < corners; i++)
    {
      double angle = 2 * G_PI * (turn + (double) i / corners);

      cairo_line_to (cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  cairo_close_path (cr);
}

void
sow_draw_point (const SowCanvas *canvas, guint series, double x, double y, double radius)
{
  guint shape = series % G_N_ELEMENTS (shapes);

  if (shapes[shape].corners == 0)
    cairo_arc (canvas->cr, x, y, radius, 0, 2 * G_PI);
  else
    add_polygon (canvas->cr, shapes[shape].corners, shapes[shape].turn, x, y,
                 radius * shapes[shape].size);

  sow_canvas_set_color (canvas, sow_palette_get_series (canvas->palette, series));
  cairo_fill (canvas->cr);
}

/* Fills the current path with parallel lines that move @slant sideways for each unit down. */
static void
hatch (const SowCanvas *canvas, double slant, guint32 color)
{
  cairo_t *cr = canvas->cr;
  double spacing = round (0.45 * canvas->em);
  double reach;
  SowBox box;

  cairo_save (cr);
  cairo_path_extents (cr, &box.left, &box.top, &box.right, &box.bottom);
  cairo_clip (cr);

  reach = box.bottom - box.top;
  for (int i = 0; i * spacing < box.right - box.left + 2 * reach; i++)
    {
      cairo_move_to (cr, box.left - reach + i * spacing, box.top);
      cairo_rel_line_to (cr, slant * reach, reach);
    }

  cairo_set_line_width (cr, 1);
  sow_canvas_set_color (canvas, color);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
sow_draw_bar (const SowCanvas *canvas, guint series, const SowBox *box)
{
  guint32 color = sow_palette_get_series (canvas->palette, series);

  sow_canvas_fill_box (canvas, box, sow_palette_tint (canvas->palette, color, 0.85));

  /* The two lowest bits of the series choose plain, one slant, the other or both. */
  for (guint bit = 0; bit < 2; bit++)
    if (series & (1 << bit) && box->right - box->left >= MIN_HATCHED_WIDTH)
      {
        sow_canvas_add_box (canvas, box);
        hatch (canvas, bit == 0 ? -1 : 1, canvas->palette->paper);
      }
}

void
sow_draw_line (const SowCanvas *canvas, guint series)
{
  guint stroke = series % G_N_ELEMENTS (strokes);
  double width = 0.15 * canvas->em;
  double dashes[G_N_ELEMENTS (strokes[0].dashes)];

  for (guint i = 0; i < G_N_ELEMENTS (dashes); i++)
    dashes[i] = strokes[stroke].dashes[i] * width;

  cairo_save (canvas->cr);
  cairo_set_line_width (canvas->cr, width);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (canvas->cr, dashes, strokes[stroke].length, 0);
  sow_canvas_set_color (canvas, sow_palette_get_series (canvas->palette, series));
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

void
sow_draw_interval (const SowCanvas *canvas, SowBox ends, double cap, guint32 color)
{
  cairo_t *cr = canvas->cr;
  double dx = ends.top == ends.bottom ? 0 : cap;
  double dy = cap - dx;

  cairo_move_to (cr, ends.left, ends.top);
  cairo_line_to (cr, ends.right, ends.bottom);
  cairo_move_to (cr, ends.left - dx, ends.top - dy);
  cairo_rel_line_to (cr, 2 * dx, 2 * dy);
  cairo_move_to (cr, ends.right - dx, ends.bottom - dy);
  cairo_rel_line_to (cr, 2 * dx, 2 * dy);
  cairo_set_line_width (cr, 0.1 * canvas->em);
  sow_canvas_set_color (canvas, color);
  cairo_stroke (cr);
}

void
sow_draw_exact (const SowCanvas *canvas, double x, double y, double radius)
{
  add_polygon (canvas->cr, 4, 0, x, y, radius);
  cairo_set_line_width (canvas->cr, MIN (0.1 * canvas->em, radius / 2));
  sow_canvas_set_color (canvas, canvas->palette->ink);
  cairo_stroke (canvas->cr);
}

void
sow_draw_emphasis (const SowCanvas *canvas)
{
  cairo_save (canvas->cr);
  cairo_clip_preserve (canvas->cr);
  sow_canvas_set_color (canvas, sow_palette_get_series (canvas->palette, 1));
  cairo_paint_with_alpha (canvas->cr, 0.72);
  cairo_restore (canvas->cr);
  hatch (canvas, -1, canvas->palette->ink);
}
