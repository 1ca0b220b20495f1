/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/dice/sow-dice-art.h"

#include <graphene.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "ui/common/sow-art.h"
#include "ui/pig/dice/sow-solid.h"

/* Lengths are in halves of a die's edge. */
#define EDGE_RADIUS 0.3
#define FLAT (1 - EDGE_RADIUS)

/* At rest a die leans back a little, to show that it is solid. */
#define LEAN_DEGREES 6

/* How far the corners of a solid other than the cube reach, for it to look as large. */
#define SOLID_RADIUS 1.3

/* How far below the middle of its place a solid touches its shadow. */
#define GROUND 1.14

/* A side that is seen more nearly edge on than this would be only smudges. */
#define LEAST_FACING 0.2

/* The pips of each face, with a bit for each place on a grid of three by three. */
static const guint pips[] = { 0020, 0104, 0124, 0505, 0525, 0555 };

/* As with real dice, one of 2 or 3 faces is a cube that has each of them several times. */
static gboolean
is_cube (const SowDie *die)
{
  return G_N_ELEMENTS (pips) % die->variant->n_faces == 0;
}

static void
set_ivory (cairo_t *cr, const SowDie *die, double light)
{
  if (die->fatal)
    cairo_set_source_rgb (cr, 0.93 * light, 0.20 * light, 0.23 * light);
  else
    cairo_set_source_rgb (cr, light, 0.99 * light, 0.97 * light);
}

static void
draw_pips (cairo_t *cr, guint face)
{
  double spacing = 0.48;

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (pips[face - 1] & (1U << (3 * row + column)))
        {
          cairo_arc (cr, (column - 1) * spacing, (row - 1) * spacing, face == 1 ? 0.27 : 0.18, 0,
                     2 * G_PI);
          cairo_fill (cr);
        }
}

static void
draw_numeral (cairo_t *cr, guint face, gboolean underlined)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  g_autofree char *markup = g_strdup_printf ("<span font='Sans Bold 100px'>%u</span>", face);
  PangoRectangle ink;
  double scale;

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  scale = MIN (0.011, 1.5 / MAX (ink.width, 1));

  /* It is filled as an outline, because hinted glyphs would jitter as the die tumbles. */
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  if (underlined)
    cairo_rectangle (cr, -0.4 * ink.width, 0.58 * ink.height, 0.8 * ink.width, 0.1 * ink.height);
  cairo_fill (cr);

  g_object_unref (layout);
  g_object_unref (context);
}

static void
draw_face (cairo_t *cr, const SowDie *die, guint face, gboolean upright)
{
  if (die->fatal)
    cairo_set_source_rgb (cr, 1, 1, 1);
  else
    cairo_set_source_rgb (cr, 0.14, 0.12, 0.19);

  /* A line tells 6 from 9 on a side that may be upside down. */
  if (is_cube (die))
    draw_pips (cr, face);
  else
    draw_numeral (cr, face, !upright && (face == 6 || face == 9) && die->variant->n_faces >= 9);
}

/* The face on the side @axis, toward @sign. As on a real die, opposite faces have a fixed sum. */
static guint
get_face (const SowDie *die, int axis, int sign)
{
  guint sum = die->variant->n_faces + 1;
  guint pair = (MIN (die->face, sum - die->face) + axis) % (sum / 2) + 1;
  guint face = axis == 2 ? die->face : pair;

  return sign > 0 ? face : sum - face;
}

static void
transform_to_side (cairo_t *cr, const graphene_matrix_t *turn, int axis, double distance)
{
  int u = (axis + 1) % 3, v = (axis + 2) % 3;
  cairo_matrix_t side;

  cairo_matrix_init (&side, graphene_matrix_get_value (turn, u, 0),
                     graphene_matrix_get_value (turn, u, 1), graphene_matrix_get_value (turn, v, 0),
                     graphene_matrix_get_value (turn, v, 1),
                     distance * graphene_matrix_get_value (turn, axis, 0),
                     distance * graphene_matrix_get_value (turn, axis, 1));
  cairo_transform (cr, &side);
}

/* A smaller cube, outlined with a round pen, has the shape of one with round edges. */
static void
draw_body (cairo_t *cr, const SowDie *die, const graphene_matrix_t *turn, int axis, int sign)
{
  static const int corners[][2] = { { 1, 1 }, { 1, -1 }, { -1, -1 }, { -1, 1 }, { 1, 1 } };

  cairo_save (cr);
  transform_to_side (cr, turn, axis, sign * FLAT);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, FLAT * corners[i][0], FLAT * corners[i][1]);
  cairo_restore (cr);

  set_ivory (cr, die, 0.84);
  cairo_set_line_width (cr, 2 * EDGE_RADIUS);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
}

static void
draw_side (cairo_t *cr, const SowDie *die, const graphene_matrix_t *turn, int axis, int sign)
{
  double facing = fabsf (graphene_matrix_get_value (turn, axis, 2));

  if (facing < LEAST_FACING)
    return;

  cairo_save (cr);
  transform_to_side (cr, turn, axis, sign * 0.9);
  sow_art_rounded_rectangle (cr, -0.92, -0.92, 1.84, 1.84, 0.26);
  set_ivory (cr, die, MIN (0.78 + 0.24 * facing, 1));
  cairo_fill (cr);
  draw_face (cr, die, get_face (die, axis, sign), FALSE);
  cairo_restore (cr);
}

static void
draw_cube (cairo_t *cr, const SowDie *die, const graphene_matrix_t *turn)
{
  int toward_us[3];

  for (int axis = 0; axis < 3; axis++)
    {
      double facing = graphene_matrix_get_value (turn, axis, 2);

      toward_us[axis] = facing > 0 ? 1 : -1;
      if (fabs (facing) > 0.01)
        draw_body (cr, die, turn, axis, toward_us[axis]);
    }

  for (int axis = 0; axis < 3; axis++)
    draw_side (cr, die, turn, axis, toward_us[axis]);
}

/* @view takes the side's own space to ours. Sides are lit from above, and all but the one that has
 * been thrown fade as the die comes to rest, so that there is no doubt which counts. */
static void
draw_solid_side (cairo_t *cr,
                 const SowDie *die,
                 const SowSolidSide *side,
                 const graphene_matrix_t *view,
                 guint face)
{
  double facing = graphene_matrix_get_value (view, 2, 2);
  double light = 0.7 + 0.31 * facing * facing - 0.1 * graphene_matrix_get_value (view, 2, 1);
  cairo_matrix_t plane;

  if (facing < 0.01)
    return;

  cairo_matrix_init (&plane, graphene_matrix_get_value (view, 0, 0),
                     graphene_matrix_get_value (view, 0, 1), graphene_matrix_get_value (view, 1, 0),
                     graphene_matrix_get_value (view, 1, 1), graphene_matrix_get_value (view, 3, 0),
                     graphene_matrix_get_value (view, 3, 1));
  cairo_save (cr);
  cairo_transform (cr, &plane);
  for (guint i = 0; i < side->n_corners; i++)
    cairo_line_to (cr, side->corners[i].x, side->corners[i].y);
  cairo_close_path (cr);
  cairo_restore (cr);

  set_ivory (cr, die, MIN (light, 1));
  cairo_fill_preserve (cr);
  set_ivory (cr, die, 0.66);
  cairo_stroke (cr);

  if (facing < LEAST_FACING)
    return;

  cairo_save (cr);
  cairo_transform (cr, &plane);
  cairo_rectangle (cr, -side->room, -side->room, 2 * side->room, 2 * side->room);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_scale (cr, 1.2 * side->room, 1.2 * side->room);
  draw_face (cr, die, face, FALSE);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, face == die->face ? 1 : 1 - 0.72 * die->progress);
  cairo_restore (cr);
}

static void
draw_solid (cairo_t *cr, const SowDie *die, const graphene_matrix_t *turn)
{
  const SowSolid *solid = sow_solid_get (die->variant->n_faces);
  graphene_matrix_t toward_us, views[SOW_PIG_MAX_FACES];
  double scale = SOLID_RADIUS / solid->radius;
  double lowest = 0;

  /* Undoing the thrown side's place brings it to the front, and to the origin, whence it is put
   * back at its distance from the middle. */
  graphene_matrix_inverse (&solid->sides[die->face - 1].place, &toward_us);
  graphene_matrix_translate (&toward_us, &GRAPHENE_POINT3D_INIT (0, 0, 1));
  graphene_matrix_multiply (&toward_us, turn, &toward_us);

  for (guint i = 0; i < solid->n_sides; i++)
    {
      graphene_matrix_multiply (&solid->sides[i].place, &toward_us, &views[i]);
      for (guint corner = 0; corner < solid->sides[i].n_corners; corner++)
        {
          const graphene_point_t *flat = &solid->sides[i].corners[corner];
          graphene_point3d_t seen;

          graphene_matrix_transform_point3d (&views[i],
                                             &GRAPHENE_POINT3D_INIT (flat->x, flat->y, 0), &seen);
          lowest = MAX (lowest, seen.y);
        }
    }

  cairo_set_line_width (cr, 0.025 * solid->radius);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_translate (cr, 0, GROUND - lowest * scale);
  cairo_scale (cr, scale, scale);
  for (guint i = 0; i < solid->n_sides; i++)
    draw_solid_side (cr, die, &solid->sides[i], &views[i], i + 1);
}

/* Heads is the pig's snout, and tails its tail. */
static void
draw_coin (cairo_t *cr, gboolean heads)
{
  /* The rim and the face. */
  static const GdkRGBA gold[] = { { 0.90F, 0.65F, 0.04F, 1 }, { 0.98F, 0.87F, 0.36F, 1 } };
  static const GdkRGBA silver[] = { { 0.60F, 0.60F, 0.62F, 1 }, { 0.87F, 0.87F, 0.88F, 1 } };
  const GdkRGBA *metal = heads ? gold : silver;

  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &metal[0]);
  cairo_fill (cr);
  cairo_arc (cr, 0, 0, 0.86, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &metal[1]);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 0.39, 0.27, 0.17);
  cairo_set_line_width (cr, 0.12);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (heads)
    {
      sow_art_rounded_rectangle (cr, -0.42, -0.08, 0.84, 0.56, 0.28);
      for (int side = -1; side <= 1; side += 2)
        {
          cairo_move_to (cr, 0.14 * side, 0.15);
          cairo_rel_line_to (cr, 0, 0.1);
          cairo_move_to (cr, 0.3 * side, -0.42);
          cairo_rel_line_to (cr, 0, 0.07);
        }
    }
  else
    {
      cairo_move_to (cr, -0.55, 0.3);
      cairo_curve_to (cr, 0.45, 0.5, 0.45, -0.45, -0.02, -0.42);
      cairo_curve_to (cr, -0.45, -0.35, -0.15, 0.5, 0.56, 0.1);
    }
  cairo_stroke (cr);
}

static void
draw_shadow (cairo_t *cr, double height)
{
  cairo_save (cr);
  cairo_translate (cr, 0, 1.08);
  cairo_scale (cr, 1.12 - 0.4 * height, 0.2);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.22 - 0.1 * height);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
sow_die_draw (const SowDie *die, cairo_t *cr, double size)
{
  double left = pow (1 - die->progress, 2);
  double height = fabs (sin (2 * G_PI * pow (die->progress, 1.4))) * (1 - die->progress);
  double way = die->style % 2 == 0 ? 1 : -1;

  cairo_save (cr);
  cairo_scale (cr, size / 2, size / 2);
  draw_shadow (cr, height);
  cairo_translate (cr, 0, -0.3 * height);

  if (die->variant->is_coin)
    {
      double facing = cos (4 * G_PI * left);

      cairo_scale (cr, 1, MAX (fabs (facing), 0.05));
      draw_coin (cr, (die->face == SOW_PIG_HEADS) == (facing > 0));
    }
  else
    {
      graphene_matrix_t turn;

      /* A tumbling cube is wider than one at rest, so it draws back from us. */
      cairo_scale (cr, 1 - 0.35 * height, 1 - 0.35 * height);
      graphene_matrix_init_identity (&turn);
      graphene_matrix_rotate_y (&turn, way * left * (180 + 90 * (die->style % 3)));
      graphene_matrix_rotate_x (&turn, LEAN_DEGREES + left * 450);
      graphene_matrix_rotate_z (&turn, way * left * 90);
      if (is_cube (die))
        draw_cube (cr, die, &turn);
      else
        draw_solid (cr, die, &turn);
    }

  cairo_restore (cr);
}

void
sow_die_draw_flat (const SowDie *die, cairo_t *cr, double size)
{
  cairo_save (cr);
  cairo_scale (cr, size / 2, size / 2);

  if (die->variant->is_coin)
    draw_coin (cr, die->face == SOW_PIG_HEADS);
  else
    {
      sow_art_rounded_rectangle (cr, -1, -1, 2, 2, 0.4);
      set_ivory (cr, die, 1);
      cairo_fill (cr);
      draw_face (cr, die, die->face, TRUE);
    }

  cairo_restore (cr);
}
