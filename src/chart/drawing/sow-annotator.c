/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-annotator.h"

/* The side in pixels of the squares in which the data's ink is noted. */
#define TILE 4
#define PADDING 2

struct _SowAnnotator
{
  const SowCanvas *canvas;
  SowBox area;
  GArray *reserved;
  int n_columns;
  int n_rows;
  guint8 *inked;
};

/* Where a label might go: the point that lies @x_align across it and @y_align down it. */
typedef struct
{
  double x;
  double y;
  double x_align;
  double y_align;
} Place;

SowAnnotator *
sow_annotator_new (const SowCanvas *canvas)
{
  SowAnnotator *self = g_new (SowAnnotator, 1);

  self->canvas = canvas;
  self->area = canvas->area;
  self->reserved = g_array_new (FALSE, FALSE, sizeof (SowBox));
  self->n_columns = (int) MAX (self->area.right, 0) / TILE + 1;
  self->n_rows = (int) MAX (self->area.bottom, 0) / TILE + 1;
  self->inked = g_new0 (guint8, (gsize) self->n_columns * self->n_rows);

  return self;
}

void
sow_annotator_free (SowAnnotator *self)
{
  g_array_unref (self->reserved);
  g_free (self->inked);
  g_free (self);
}

void
sow_annotator_avoid_line (SowAnnotator *self, double x1, double y1, double x2, double y2)
{
  int n_steps = (int) (hypot (x2 - x1, y2 - y1) / TILE) + 1;

  for (int i = 0; i <= n_steps; i++)
    {
      int column = (int) (x1 + (x2 - x1) * i / n_steps) / TILE;
      int row = (int) (y1 + (y2 - y1) * i / n_steps) / TILE;

      if (column >= 0 && column < self->n_columns && row >= 0 && row < self->n_rows)
        self->inked[row * self->n_columns + column] = 1;
    }
}

void
sow_annotator_reserve (SowAnnotator *self, const SowBox *box)
{
  g_array_append_val (self->reserved, *box);
}

/* How much data a label in @box would hide, or G_MAXUINT if it cannot go there. */
static guint
get_cost (SowAnnotator *self, const SowBox *box)
{
  guint cost = 0;

  if (!sow_box_contains (&self->area, box))
    return G_MAXUINT;

  for (guint i = 0; i < self->reserved->len; i++)
    if (sow_box_overlaps (box, &g_array_index (self->reserved, SowBox, i)))
      return G_MAXUINT;

  for (int row = (int) box->top / TILE; row <= (int) box->bottom / TILE; row++)
    for (int column = (int) box->left / TILE; column <= (int) box->right / TILE; column++)
      cost += self->inked[row * self->n_columns + column];

  return cost;
}

/* Of places that are equally good, the first is taken. */
static void
place_label (SowAnnotator *self, const char *text, const Place *places, guint n_places)
{
  const SowCanvas *canvas = self->canvas;
  g_auto (SowLabel) label =
      sow_canvas_lay_out (canvas, text, SOW_TEXT_SMALL | SOW_TEXT_BOLD | SOW_TEXT_WRAP,
                          0.7 * (self->area.right - self->area.left));
  double width = label.width + 2 * PADDING;
  guint least = G_MAXUINT;
  SowBox best = { 0 };

  for (guint i = 0; i < n_places; i++)
    {
      double left = places[i].x - places[i].x_align * width;
      double top = places[i].y - places[i].y_align * label.height;
      SowBox box = { left, top, left + width, top + label.height };
      guint cost = get_cost (self, &box);

      if (cost < least)
        {
          least = cost;
          best = box;
        }
    }

  if (*text == '\0' || least == G_MAXUINT)
    return;

  cairo_save (canvas->cr);
  sow_canvas_add_box (canvas, &best);
  cairo_clip (canvas->cr);
  sow_canvas_set_color (canvas, canvas->palette->paper);
  cairo_paint_with_alpha (canvas->cr, 0.8);
  cairo_restore (canvas->cr);

  sow_canvas_show (canvas, &label, canvas->palette->ink, best.left + PADDING, best.top, 0, 0);
  sow_annotator_reserve (self, &best);
}

void
sow_annotator_label_box (SowAnnotator *self, const SowBox *box, const char *text)
{
  double x = (box->left + box->right) / 2;
  double y = (box->top + box->bottom) / 2;
  const Place places[] = {
    { x, box->top - 1, 0.5, 1 },
    { x, box->bottom + 1, 0.5, 0 },
    { box->right + 1, y, 0, 0.5 },
    { box->left - 1, y, 1, 0.5 },
    { x, box->top - 1, 0, 1 },
    { x, box->top - 1, 1, 1 },
    { x, box->bottom + 1, 0, 0 },
    { x, box->bottom + 1, 1, 0 },
    { x, box->bottom + self->canvas->em, 0.5, 0 },
  };

  place_label (self, text, places, G_N_ELEMENTS (places));
}

void
sow_annotator_label_level (SowAnnotator *self, double y, const char *text)
{
  double left = self->area.left + TILE;
  double right = self->area.right - 1;
  double middle = (left + right) / 2;
  double far = self->canvas->em;
  const Place places[] = {
    { right, y - TILE, 1, 1 }, { right, y + TILE, 1, 0 },    { left, y - TILE, 0, 1 },
    { left, y + TILE, 0, 0 },  { middle, y - TILE, 0.5, 1 }, { middle, y + TILE, 0.5, 0 },
    { right, y - far, 1, 1 },  { right, y + far, 1, 0 },
  };

  place_label (self, text, places, G_N_ELEMENTS (places));
}
