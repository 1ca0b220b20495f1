/* SPDX-License-Identifier: MIT */

#pragma once

#include <cairo.h>

#include "pig/model/sow-pig-variant.h"

G_BEGIN_DECLS

/* A die, or Piglet's coin, in the middle of being thrown or at rest. A die has the shape that a
 * real one with its number of faces has. */
typedef struct
{
  const SowPigVariant *variant;
  guint face;
  /* It has just lost the turn. */
  gboolean fatal;
  /* From 0 as it is thrown to 1 at rest. */
  double progress;
  /* Any number: each gives another tumble. */
  guint style;
} SowDie;

/* Draws the solid @die, @size wide at rest, about the origin. It reaches up to @size from there. */
void sow_die_draw (const SowDie *die, cairo_t *cr, double size);

/* Draws only its face, @size wide, about the origin. */
void sow_die_draw_flat (const SowDie *die, cairo_t *cr, double size);

G_END_DECLS
