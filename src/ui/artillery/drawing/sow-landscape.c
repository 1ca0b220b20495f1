/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-landscape.h"

#include <math.h>

#define N_STRATA 4
#define STRATUM_DEPTH 58
#define PEBBLE_SPACING 38
#define MARK_SPACING 32
#define MAX_THICKENING 1.5

typedef struct
{
  guint32 strata[N_STRATA];
  guint32 rock;
  guint32 grass;
  guint32 grass_shade;
  guint32 scorch;
  guint32 line;
} Palette;

static const Palette day = {
  { 0xb5835a, 0xa87850, 0x986a44, 0xa3744c }, 0x5e5c64, 0x57d06f, 0x26a269, 0x63452c, 0x241f31,
};
static const Palette night = {
  { 0x6b4f4a, 0x614644, 0x563d3e, 0x5d4341 }, 0x35313f, 0x3aa675, 0x1f7059, 0x2e2229, 0xffffff,
};

/* The part of the world that is being drawn. */
typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} Area;

void
sow_set_source_color (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}

void
sow_add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* Patterns are fixed to a grid in the world, so that separately drawn parts meet. */
static int
grid_before (double value, int spacing)
{
  return ((int) floor (value / spacing) - 1) * spacing;
}

static void
add_wave (cairo_t *cr, const Area *area, int y, double height)
{
  for (int x = grid_before (area->left, 16); x < area->right + 16; x += 16)
    cairo_line_to (cr, x, y + height * (sin (x * 0.011 + y) + 0.5 * sin (x * 0.029 + 2 * y)));
}

static void
close_at_bottom (cairo_t *cr, const Area *area)
{
  cairo_line_to (cr, area->right, area->bottom);
  cairo_line_to (cr, area->left, area->bottom);
  cairo_close_path (cr);
}

static void
draw_strata (cairo_t *cr, const Area *area, int bedrock, const Palette *palette)
{
  for (int y = grid_before (MAX (area->top, STRATUM_DEPTH), STRATUM_DEPTH);
       y < MIN (area->bottom, bedrock); y += STRATUM_DEPTH)
    {
      add_wave (cr, area, y, 8);
      close_at_bottom (cr, area);
      sow_set_source_color (cr, palette->strata[y / STRATUM_DEPTH % N_STRATA], 1);
      cairo_fill (cr);
    }

  if (area->bottom > bedrock)
    {
      add_wave (cr, area, bedrock + 4, 2);
      close_at_bottom (cr, area);
      sow_set_source_color (cr, palette->rock, 1);
      cairo_fill (cr);
    }
}

static void
draw_pebbles (cairo_t *cr, const Area *area)
{
  for (int y = grid_before (area->top, PEBBLE_SPACING); y < area->bottom; y += PEBBLE_SPACING)
    for (int x = grid_before (area->left, PEBBLE_SPACING); x < area->right; x += PEBBLE_SPACING)
      {
        guint64 bits = sow_seed_derive (x, y);
        double radius = 1.2 + (double) (bits >> 16 & 7) * 0.4;

        cairo_save (cr);
        cairo_translate (cr, x + (double) (bits & 31), y + (double) (bits >> 8 & 31));
        cairo_scale (cr, 1.4, 1);
        sow_add_circle (cr, 0, 0, radius);
        sow_set_source_color (cr, (bits >> 24 & 1) != 0 ? 0xffffff : 0x000000, 0.12);
        cairo_fill (cr);
        cairo_restore (cr);
      }
}

static double
measure_change (const SowLandscape *self, double x)
{
  return fabs (sow_terrain_get_y (&self->terrain, x) - sow_terrain_get_y (&self->original, x));
}

/* Looking to both sides leaves none where a new slope merely crosses the old one. */
static gboolean
has_grass (const SowLandscape *self, double x)
{
  return measure_change (self, x - 8) + measure_change (self, x + 8) < 5;
}

/* Fills the top @depth of the ground, everywhere or only where grass grows. */
static void
fill_topsoil (const SowLandscape *self,
              cairo_t *cr,
              const Area *area,
              double depth,
              gboolean grassy)
{
  const int step = SOW_TERRAIN_SPACING;

  for (int x = grid_before (area->left, step); x < area->right; x += step)
    {
      int start = x;

      for (; x < area->right && (!grassy || has_grass (self, x)); x += step)
        cairo_line_to (cr, x, sow_terrain_get_y (&self->terrain, x) - 2);

      /* On a slope it has to reach further down to look as thick. */
      for (int back = x - step; back >= start; back -= step)
        cairo_line_to (cr, back,
                       sow_terrain_get_y (&self->terrain, back) +
                           depth * MIN (hypot (1, sow_terrain_get_slope (&self->terrain, back)),
                                        MAX_THICKENING));
      cairo_new_sub_path (cr);
    }

  cairo_fill (cr);
}

static void
draw_tufts (const SowLandscape *self, cairo_t *cr, const Area *area, const Palette *palette)
{
  for (int cell = grid_before (area->left, PEBBLE_SPACING); cell < area->right;
       cell += PEBBLE_SPACING)
    {
      double x = cell + (double) (sow_seed_derive (cell, 0) & 31);
      double y = sow_terrain_get_y (&self->terrain, x) + 2;

      if (!has_grass (self, x) || fabs (sow_terrain_get_slope (&self->terrain, x)) > 0.6)
        continue;

      for (int blade = -1; blade <= 1; blade++)
        {
          cairo_move_to (cr, x + blade * 2 - 1.5, y);
          cairo_line_to (cr, x + blade * 4.5, y - 9 + abs (blade) * 2.5);
          cairo_line_to (cr, x + blade * 2 + 1.5, y);
        }
    }

  sow_set_source_color (cr, palette->grass, 1);
  cairo_fill (cr);
}

/* Earth goes everywhere, and then the sky is put back: that is far quicker than a clip. */
static void
draw_ground (const SowLandscape *self, cairo_t *cr, const Area *area, const Palette *palette)
{
  cairo_save (cr);
  draw_strata (cr, area, sow_field_get_bedrock (&self->terrain.field), palette);
  draw_pebbles (cr, area);

  sow_set_source_color (cr, palette->scorch, 0.3);
  fill_topsoil (self, cr, area, 17, FALSE);
  sow_set_source_color (cr, palette->scorch, 1);
  fill_topsoil (self, cr, area, 4, FALSE);
  sow_set_source_color (cr, palette->grass_shade, 1);
  fill_topsoil (self, cr, area, 13, TRUE);
  sow_set_source_color (cr, palette->grass, 1);
  fill_topsoil (self, cr, area, 8, TRUE);
  cairo_restore (cr);

  for (int x = grid_before (area->left, SOW_TERRAIN_SPACING); x < area->right;
       x += SOW_TERRAIN_SPACING)
    cairo_line_to (cr, x, sow_terrain_get_y (&self->terrain, x));
  cairo_line_to (cr, area->right, MIN (area->top, 0));
  cairo_line_to (cr, area->left, MIN (area->top, 0));
  cairo_fill (cr);

  draw_tufts (self, cr, area, palette);
}

/* Each of these draws a side at x = 0, with the outside toward positive x, down to @ground. */

static void
draw_open_side (cairo_t *cr, const Area *area, double ground, const Palette *palette)
{
  for (int y = grid_before (area->top, MARK_SPACING); y < ground - 60; y += MARK_SPACING / 2)
    cairo_rectangle (cr, 0, y, 2, 8);
  sow_set_source_color (cr, palette->line, 0.4);
  cairo_fill (cr);

  for (int stripe = 0; stripe < 5; stripe++)
    {
      cairo_rectangle (cr, -2, ground - 46 + stripe * 10, 6, 10);
      sow_set_source_color (cr, stripe % 2 == 0 ? 0xe01b24 : 0xffffff, 1);
      cairo_fill (cr);
    }
}

static void
draw_bouncing_side (cairo_t *cr, const Area *area, double ground, const Palette *palette)
{
  cairo_rectangle (cr, 0, area->top, SOW_SIDE_WIDTH, area->bottom - area->top);
  sow_set_source_color (cr, 0xf6d32d, 1);
  cairo_fill (cr);

  for (int y = grid_before (area->top, MARK_SPACING); y < area->bottom; y += MARK_SPACING / 2)
    {
      cairo_line_to (cr, 3, y);
      cairo_line_to (cr, SOW_SIDE_WIDTH - 3, y + MARK_SPACING / 4.0);
    }
  sow_set_source_color (cr, 0x3d3846, 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
draw_wrapping_side (cairo_t *cr, const Area *area, double ground, const Palette *palette)
{
  cairo_rectangle (cr, 0, area->top, SOW_SIDE_WIDTH, area->bottom - area->top);
  sow_set_source_color (cr, 0x9141ac, 0.75);
  cairo_fill (cr);

  for (int y = grid_before (area->top, MARK_SPACING); y < area->bottom; y += MARK_SPACING)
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
draw_side (const SowLandscape *self,
           cairo_t *cr,
           const Area *area,
           double x,
           const Palette *palette)
{
  static void (*const draw_mark[]) (cairo_t *, const Area *, double, const Palette *) = {
    [SOW_SIDES_OPEN] = draw_open_side,
    [SOW_SIDES_BOUNCING] = draw_bouncing_side,
    [SOW_SIDES_WRAPPING] = draw_wrapping_side,
  };

  cairo_save (cr);
  cairo_translate (cr, x, 0);
  cairo_scale (cr, x > 0 ? 1 : -1, 1);

  cairo_rectangle (cr, 0, area->top, MAX (area->right - x, x - area->left),
                   area->bottom - area->top);
  sow_set_source_color (cr, 0x120f2b, self->night ? 0.3 : 0.14);
  cairo_fill (cr);

  draw_mark[self->sides](cr, area, sow_terrain_get_y (&self->terrain, x), palette);
  cairo_restore (cr);
}

void
sow_landscape_draw (const SowLandscape *self, cairo_t *cr)
{
  const Palette *palette = self->night ? &night : &day;
  double highest = sow_field_get_bedrock (&self->terrain.field);
  Area area;

  cairo_clip_extents (cr, &area.left, &area.top, &area.right, &area.bottom);
  area = (Area){ area.left - SOW_SURFACE_REACH, area.top - SOW_SURFACE_REACH,
                 area.right + SOW_SURFACE_REACH, area.bottom + SOW_SURFACE_REACH };
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  for (int x = area.left; x < area.right; x += SOW_TERRAIN_SPACING)
    highest = MIN (highest, sow_terrain_get_y (&self->terrain, x));
  if (highest < area.bottom)
    draw_ground (self, cr, &area, palette);
  else
    cairo_paint (cr);

  if (area.left < 0)
    draw_side (self, cr, &area, 0, palette);
  if (area.right > self->terrain.field.width)
    draw_side (self, cr, &area, self->terrain.field.width, palette);
}
