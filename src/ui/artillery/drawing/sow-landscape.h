/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"
#include "ui/artillery/drawing/sow-camera.h"
#include "ui/artillery/drawing/sow-image-cache.h"
#include "ui/artillery/drawing/sow-landscape-look.h"

G_BEGIN_DECLS

/* Before they are magnified: how far a change to the surface shows below it, and how far above and
 * beside it, where it may fell a prop. */
#define SOW_SURFACE_REACH 30
#define SOW_PROP_SIZE 80

/* The size of a landscape's image of the earth. */
#define SOW_GROUND_IMAGE_WIDTH 960
#define SOW_GROUND_IMAGE_HEIGHT 480

/* The soot of a blast that dug no crater. */
typedef struct
{
  SowPoint place;
  double radius;
} SowScorch;

/* All that the foreground is drawn from. */
typedef struct
{
  /* The position that is shown. Props keep clear of where it has its tanks. */
  SowPosition position;
  /* The ground before any blast. Its cover and props are left where the two agree. */
  SowTerrain original;
  GArray *scorches;
  const SowLandscapeLook *look;
  gboolean night;

  SowCamera camera;
  /* The image of the earth and the props, at the camera's magnified zoom. */
  cairo_surface_t *earth;
  SowImageCache *images;
} SowLandscape;

/* Draws the ground, its props and any flood in the part that @cr's clip shows, in world units. The
 * surface must be clear to begin with, and stays clear where the sky is to show. */
void sow_landscape_draw (const SowLandscape *self, cairo_t *cr);

G_END_DECLS
