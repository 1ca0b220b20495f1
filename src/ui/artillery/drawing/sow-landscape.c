/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-landscape.h"

#include <math.h>

#include "ui/artillery/drawing/sow-shapes.h"

#define TUFT_SPACING 38
#define PROP_SPACING 120
#define WAVE_LENGTH 48
#define BRICK_HEIGHT 14
/* Piled earth that is no wider than this, and at least as high, is a wall. */
#define WALL_WIDTH 64

/* The part of the world that is being drawn. */
typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} Area;

typedef gboolean (*Condition) (const SowLandscape *self, double x);

/* Patterns are fixed to a grid in the world, so that separately drawn parts meet. */
static int
grid_before (double value, int spacing)
{
  return ((int) floor (value / spacing) - 1) * spacing;
}

static double
get_y (const SowLandscape *self, double x)
{
  return sow_terrain_get_y (&self->position.terrain, x);
}

/* How much earth has been dug away at @x. It is negative where some has been piled up. */
static double
measure_dug (const SowLandscape *self, double x)
{
  return get_y (self, x) - sow_terrain_get_y (&self->original, x);
}

static gboolean
is_dug (const SowLandscape *self, double x)
{
  return MAX (measure_dug (self, x - 4), measure_dug (self, x + 4)) > 3;
}

/* Looking to both sides leaves none where a new slope merely crosses the old one. */
static gboolean
has_cover (const SowLandscape *self, double x)
{
  return fabs (measure_dug (self, x - 4)) + fabs (measure_dug (self, x + 4)) < 5 &&
         get_y (self, x) < sow_position_get_flood_level (&self->position);
}

/* Begins a path along the surface: wherever @condition holds, or everywhere if it is NULL. */
static void
trace_surface (const SowLandscape *self, cairo_t *cr, const Area *area, Condition condition)
{
  cairo_new_path (cr);
  for (int x = grid_before (area->left, SOW_TERRAIN_SPACING); x < area->right;
       x += SOW_TERRAIN_SPACING)
    if (condition == NULL || condition (self, x))
      cairo_line_to (cr, x, get_y (self, x));
    else
      cairo_new_sub_path (cr);
}

static void
fill_down (cairo_t *cr, const Area *area)
{
  cairo_line_to (cr, area->right, area->bottom + 1);
  cairo_line_to (cr, area->left, area->bottom + 1);
  cairo_fill (cr);
}

static void
trace_waves (cairo_t *cr, const Area *area, double y, double height)
{
  for (int x = grid_before (area->left, WAVE_LENGTH); x < area->right; x += WAVE_LENGTH / 8)
    cairo_line_to (cr, x, y + height * sin (x * 2 * G_PI / WAVE_LENGTH));
}

static void
draw_earth (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  cairo_save (cr);
  trace_surface (self, cr, area, NULL);
  cairo_line_to (cr, area->right, MAX (area->bottom, self->original.field.height));
  cairo_line_to (cr, area->left, MAX (area->bottom, self->original.field.height));
  cairo_scale (cr, 1 / self->camera.zoom, 1 / self->camera.zoom);
  cairo_set_source_surface (cr, self->earth, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_bedrock (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  int bedrock = sow_field_get_bedrock (&self->original.field);

  if (area->bottom < bedrock + 8)
    return;

  trace_waves (cr, area, bedrock + 4, 1.5);
  sow_set_source_color (cr, SOW_INK, 0.4);
  fill_down (cr, area);
}

static void
draw_bricks (const SowLandscape *self, cairo_t *cr, int left, int right)
{
  double middle = (left + right) / 2.0;

  for (int row = get_y (self, middle) / BRICK_HEIGHT;
       (row + 1) * BRICK_HEIGHT < sow_terrain_get_y (&self->original, middle); row++)
    {
      cairo_move_to (cr, left, row * BRICK_HEIGHT);
      cairo_line_to (cr, right, row * BRICK_HEIGHT);
      cairo_move_to (cr, middle + (row % 2 == 0 ? -7 : 7), row * BRICK_HEIGHT);
      cairo_rel_line_to (cr, 0, BRICK_HEIGHT);
    }
  sow_stroke_color (cr, 0xf8dcc4, 1, 2);
  cairo_new_path (cr);
}

/* Colours what lies above the original ground. */
static void
draw_piles (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  const int step = SOW_TERRAIN_SPACING;

  for (int x = grid_before (area->left - WALL_WIDTH, step); x < area->right; x += step)
    {
      int left = x - step;
      gboolean wall;

      while (x < area->right + WALL_WIDTH && measure_dug (self, x) < -3)
        x += step;
      if (x == left + step)
        continue;

      wall = x - left <= WALL_WIDTH && measure_dug (self, (left + x) / 2.0) < -WALL_WIDTH;
      cairo_move_to (cr, x, 0);
      cairo_line_to (cr, left, 0);
      for (int along = left; along <= x; along += step)
        cairo_line_to (cr, along, sow_terrain_get_y (&self->original, along));
      sow_set_source_color (cr, wall ? 0xd9694a : self->look->soil, wall ? 1 : 0.75);
      cairo_fill (cr);

      if (wall)
        draw_bricks (self, cr, left, x);
    }
}

static void
draw_scorches (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  for (guint i = 0; i < self->scorches->len; i++)
    {
      const SowScorch *scorch = &g_array_index (self->scorches, SowScorch, i);

      if (scorch->place.x + scorch->radius < area->left ||
          scorch->place.x - scorch->radius > area->right)
        continue;

      sow_set_source_color (cr, SOW_INK, 0.25);
      for (int ring = 3; ring > 0; ring--)
        {
          sow_add_circle (cr, scorch->place.x, scorch->place.y, scorch->radius * (ring + 1) / 4);
          cairo_fill (cr);
        }
    }
}

/* Only the half of each line that falls on earth is drawn. */
static void
draw_topsoil (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  double magnify = self->camera.magnify;

  trace_surface (self, cr, area, has_cover);
  sow_stroke_color (cr, SOW_INK, 0.14, 42 * magnify);
  sow_stroke_color (cr, self->look->cover_shade, 1, 28 * magnify);
  sow_stroke_color (cr, self->look->cover, 1, 17 * magnify);

  trace_surface (self, cr, area, is_dug);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int band = 3; band > 0; band--)
    sow_stroke_color (cr, SOW_INK, 0.42 - 0.09 * band, (15 * band - 4) * magnify);
  cairo_new_path (cr);
}

/* It sets the ground off from the distance: by day it is dark, and by night it is moonlit. */
static void
draw_outline (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  double width = 4 * self->camera.magnify;

  if (!self->night)
    {
      trace_surface (self, cr, area, has_cover);
      sow_stroke_color (cr, self->look->outline, 1, width);
    }

  trace_surface (self, cr, area, NULL);
  sow_stroke_color (cr, self->night ? 0xffffff : SOW_INK, 0.65, width);
  cairo_new_path (cr);
}

static gboolean
is_gentle (const SowLandscape *self, double x)
{
  return has_cover (self, x) && fabs (sow_terrain_get_slope (&self->original, x)) < 0.55;
}

static void
draw_tufts (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  double magnify = self->camera.magnify;
  int spacing = TUFT_SPACING * magnify;

  for (int cell = grid_before (area->left, spacing); cell < area->right; cell += spacing)
    {
      double x = cell + (double) (sow_seed_derive (cell, 0) % spacing);
      double y = get_y (self, x) + 2;

      for (int blade = -1; blade <= 1 && is_gentle (self, x); blade++)
        {
          cairo_move_to (cr, x + (blade * 2 - 1.5) * magnify, y);
          cairo_line_to (cr, x + blade * 4.5 * magnify, y - (12 - abs (blade) * 3) * magnify);
          cairo_line_to (cr, x + (blade * 2 + 1.5) * magnify, y);
        }
    }

  sow_set_source_color (cr, self->look->cover_shade, 1);
  cairo_fill (cr);
}

static gboolean
has_room_for_prop (const SowLandscape *self, double x)
{
  for (guint seat = 0; seat < self->position.n_tanks; seat++)
    if (fabs (self->position.tanks[seat].base.x - x) < SOW_PROP_SIZE * self->camera.magnify)
      return FALSE;

  return is_gentle (self, x);
}

static void
draw_props (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  double magnify = self->camera.magnify;
  int spacing = PROP_SPACING * magnify;

  for (int cell = grid_before (area->left, spacing); cell < area->right + spacing; cell += spacing)
    {
      /* The ground is the seed, so that each round has its props in other places. */
      guint64 bits = sow_seed_derive (cell, (guint64) self->original.y[0]);
      double x = cell + (double) (bits % (spacing / 2 + 1));
      /* The first prop is the most common. */
      guint prop = (bits >> 32) % (SOW_N_PROPS + 2);

      if (prop > SOW_N_PROPS || !has_room_for_prop (self, x))
        continue;

      cairo_save (cr);
      cairo_translate (cr, x, get_y (self, x));
      cairo_scale (cr, magnify, magnify);
      cairo_translate (cr, 0, 5 - SOW_PROP_SIZE / 2.0);
      sow_image_cache_paint (self->images, cr, self->look->props[prop % SOW_N_PROPS], SOW_NO_COLOR,
                             SOW_PROP_SIZE, SOW_PROP_SIZE, 1);
      cairo_restore (cr);
    }
}

/* From the depths up to the crest, each band behind the one before. */
static void
draw_flood (const SowLandscape *self, cairo_t *cr, const Area *area)
{
  static const guint32 lava[] = { 0xe8401c, 0xff7800, 0xf9e26b };
  static const guint32 water[] = { 0x1a5fb4, 0x2a7fdc, 0xe8f6ff };
  static const guint32 night_water[] = { 0x0f2a66, 0x17408c, 0x9db9e8 };
  static const int depths[] = { 30, 5, 0 };
  double level = sow_position_get_flood_level (&self->position);
  const guint32 *colors = self->night ? night_water : water;

  if (sow_position_get_landscape (&self->position)->flood == SOW_FLOOD_LAVA)
    colors = lava;

  for (guint i = 0; i < G_N_ELEMENTS (depths); i++)
    if (level + depths[i] < area->bottom)
      {
        trace_waves (cr, area, level + depths[i], 2.5);
        sow_set_source_color (cr, colors[i], 1);
        fill_down (cr, area);
      }
}

void
sow_landscape_draw (const SowLandscape *self, cairo_t *cr)
{
  double reach = SOW_SURFACE_REACH * self->camera.magnify;
  double highest = sow_position_get_flood_level (&self->position);
  double lowest = 0;
  Area area;

  cairo_clip_extents (cr, &area.left, &area.top, &area.right, &area.bottom);
  area = (Area){ area.left - 2 * reach, area.top - reach, area.right + 2 * reach,
                 area.bottom + reach };

  for (int x = area.left; x < area.right; x += SOW_TERRAIN_SPACING)
    {
      highest = MIN (highest, get_y (self, x));
      lowest = MAX (lowest, get_y (self, x));
    }
  if (highest - SOW_PROP_SIZE * self->camera.magnify > area.bottom)
    return;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_earth (self, cr, &area);

  /* These go on the earth alone, which is far quicker than a clip. */
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  draw_bedrock (self, cr, &area);
  if (lowest > area.top)
    draw_topsoil (self, cr, &area);
  draw_piles (self, cr, &area);
  draw_scorches (self, cr, &area);

  if (lowest > area.top)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
      draw_outline (self, cr, &area);
      if (self->look->tufts)
        draw_tufts (self, cr, &area);
      draw_props (self, cr, &area);
    }

  if (self->night)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      sow_set_source_color (cr, 0x141452, 0.32);
      cairo_paint (cr);
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  draw_flood (self, cr, &area);
  cairo_restore (cr);
}
