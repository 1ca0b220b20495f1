/* SPDX-License-Identifier: MIT */

/* A die is what is left of a block when flat cuts are made, all equally far from its middle. So the
 * directions of the cuts are all that tells one shape from another. */

#include "config.h"

#include "ui/pig/dice/sow-solid.h"

#include <math.h>

#define GOLDEN_RATIO 1.618034
#define SPREADING_STEPS 300

/* No side reaches this far, if the cuts are 1 from the middle. */
#define BLOCK 4

/* Corners that are closer than this are one corner, at which several cuts meet. */
#define SAME_CORNER 1e-3

/* Fills @n directions in a ring about the z axis, which lean toward it by @rise. */
static graphene_vec3_t *
add_ring (graphene_vec3_t *directions, guint n, double rise, double turn)
{
  for (guint i = 0; i < n; i++)
    {
      double angle = 2 * G_PI * (i + turn) / n;

      graphene_vec3_init (&directions[i], cos (angle), sin (angle), rise);
      graphene_vec3_normalize (&directions[i], &directions[i]);
    }

  return directions + n;
}

/* Lets the directions push each other away until they are evenly spread. Of the regular solids,
 * that finds those with 4 and 12 sides. */
static void
spread (graphene_vec3_t *directions, guint n)
{
  for (guint i = 0; i < n; i++)
    add_ring (&directions[i], 1, tan (asin ((2 * i + 1.0) / n - 1)), i * GOLDEN_RATIO);

  for (guint step = 0; step < SPREADING_STEPS; step++)
    for (guint i = 0; i < n; i++)
      for (guint other = (i + 1) % n; other != i; other = (other + 1) % n)
        {
          graphene_vec3_t push;

          graphene_vec3_subtract (&directions[i], &directions[other], &push);
          graphene_vec3_scale (&push, 0.3 / n / pow (graphene_vec3_length (&push), 3), &push);
          graphene_vec3_add (&directions[i], &push, &directions[i]);
          graphene_vec3_normalize (&directions[i], &directions[i]);
        }
}

static void
choose_directions (graphene_vec3_t *directions, guint n)
{
  double square = GOLDEN_RATIO * GOLDEN_RATIO;

  if (n == 8)
    add_ring (add_ring (directions, 4, G_SQRT2 / 2, 0), 4, -G_SQRT2 / 2, 0);
  else if (n == 10)
    add_ring (add_ring (directions, 5, 0.8, 0), 5, -0.8, 0.5);
  else if (n == 20)
    for (int side = -1; side <= 1; side += 2)
      {
        directions = add_ring (directions, 5, side * square / 2, side / 4.0);
        directions = add_ring (directions, 5, side / square / 2, side / 4.0);
      }
  else
    spread (directions, n);
}

static void
add_corner (SowSolidSide *side, const graphene_point_t *corner)
{
  for (guint i = 0; i < side->n_corners; i++)
    if (graphene_point_near (&side->corners[i], corner, SAME_CORNER))
      return;

  side->corners[side->n_corners++] = *corner;
}

/* Cuts off the part of @side where x × @a + y × @b is more than @limit. */
static void
cut (SowSolidSide *side, double a, double b, double limit)
{
  SowSolidSide whole = *side;

  side->n_corners = 0;
  side->room = MIN (side->room, limit / hypot (a, b));
  for (guint i = 0; i < whole.n_corners; i++)
    {
      const graphene_point_t *from = &whole.corners[i];
      const graphene_point_t *to = &whole.corners[(i + 1) % whole.n_corners];
      double from_excess = from->x * a + from->y * b - limit;
      double to_excess = to->x * a + to->y * b - limit;
      graphene_point_t crossing;

      if (from_excess <= 0)
        add_corner (side, from);
      if ((from_excess <= 0) == (to_excess <= 0))
        continue;

      graphene_point_interpolate (from, to, from_excess / (from_excess - to_excess), &crossing);
      add_corner (side, &crossing);
    }
}

/* Shapes side @index with its y axis toward @down, and returns where its furthest corner is. */
static graphene_vec3_t
shape_side (SowSolid *self, const graphene_vec3_t *directions, guint index, graphene_vec3_t down)
{
  SowSolidSide *side = &self->sides[index];
  const graphene_vec3_t *z = &directions[index];
  graphene_vec3_t x, y, furthest;
  graphene_vec4_t rows[4];

  graphene_vec3_cross (&down, z, &x);
  graphene_vec3_normalize (&x, &x);
  graphene_vec3_cross (z, &x, &y);
  *side = (SowSolidSide){
    .n_corners = 4,
    .corners = { { -BLOCK, -BLOCK }, { BLOCK, -BLOCK }, { BLOCK, BLOCK }, { -BLOCK, BLOCK } },
    .room = BLOCK,
  };
  graphene_matrix_init_from_vec4 (&side->place, graphene_vec4_init_from_vec3 (&rows[0], &x, 0),
                                  graphene_vec4_init_from_vec3 (&rows[1], &y, 0),
                                  graphene_vec4_init_from_vec3 (&rows[2], z, 0),
                                  graphene_vec4_init_from_vec3 (&rows[3], z, 1));

  for (guint i = 0; i < self->n_sides; i++)
    if (i != index)
      cut (side, graphene_vec3_dot (&directions[i], &x), graphene_vec3_dot (&directions[i], &y),
           1 - graphene_vec3_dot (&directions[i], z));

  graphene_vec3_init (&furthest, 0, 0, 0);
  for (guint i = 0; i < side->n_corners; i++)
    if (hypotf (side->corners[i].x, side->corners[i].y) > graphene_vec3_length (&furthest))
      graphene_vec3_init (&furthest, side->corners[i].x, side->corners[i].y, 0);
  graphene_matrix_transform_vec3 (&side->place, &furthest, &furthest);

  return furthest;
}

static void
build (SowSolid *self, guint n_sides)
{
  graphene_vec3_t directions[SOW_PIG_MAX_FACES];

  self->n_sides = n_sides;
  choose_directions (directions, n_sides);

  /* Each side is shaped twice: to find its furthest corner, and then with that one at the top. */
  for (guint i = 0; i < n_sides; i++)
    {
      graphene_vec3_t down, up;

      up = shape_side (self, directions, i, *graphene_vec3_init (&down, 1, G_PI, G_E));
      graphene_vec3_negate (&up, &down);
      shape_side (self, directions, i, down);
      self->radius = MAX (self->radius, hypot (graphene_vec3_length (&up), 1));
    }
}

const SowSolid *
sow_solid_get (guint n_sides)
{
  static SowSolid solids[SOW_PIG_MAX_FACES + 1];

  if (solids[n_sides].n_sides == 0)
    build (&solids[n_sides], n_sides);

  return &solids[n_sides];
}
