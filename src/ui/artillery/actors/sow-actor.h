/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/artillery/drawing/sow-camera.h"
#include "ui/artillery/drawing/sow-image-cache.h"

G_BEGIN_DECLS

/* Passed as the seconds of an update when the move has finished playing out, so that shells,
 * trails and explosions go at once. */
#define SOW_ALL_THE_REST G_MAXDOUBLE

/* From back to front. */
typedef enum
{
  SOW_LAYER_PROPS,
  SOW_LAYER_PATHS,
  SOW_LAYER_TANKS,
  SOW_LAYER_NAMES,
  SOW_LAYER_SHELLS,
  SOW_LAYER_EXPLOSIONS,
  SOW_LAYER_FIGURES,
} SowLayer;

/* Something on a stage that can move. GTK redraws a drawing area whole, so each has an area of its
 * own that is just large enough. */
#define SOW_TYPE_ACTOR (sow_actor_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowActor, sow_actor, SOW, ACTOR, GtkDrawingArea)

struct _SowActorClass
{
  GtkDrawingAreaClass parent_class;

  SowLayer layer;

  /* Optional: catches up with the model after @seconds of game time, calling sow_actor_redraw() if
   * it looks different. Returns FALSE once there is nothing more to show. */
  gboolean (*update) (SowActor *self, double seconds);

  /* Draws in world units. */
  void (*draw) (SowActor *self, cairo_t *cr, SowImageCache *images);
};

/* For subclasses: draws it again, within @bounds in the world and a @margin all round, which is
 * magnified as figures are. */
void sow_actor_redraw (SowActor *self, const graphene_rect_t *bounds, double margin);

/* For subclasses: shows nothing until the next redraw. */
void sow_actor_hide (SowActor *self);

/* For subclasses: the y of the top of the view. */
double sow_actor_get_ceiling (SowActor *self);

/* For subclasses: the camera, which the stage owns. */
const SowCamera *sow_actor_get_camera (SowActor *self);

/* For subclasses: moves @cr's origin to @place, and magnifies it as the camera does figures. The
 * images are sharpest at that scale. */
void sow_actor_move_to (SowActor *self, cairo_t *cr, SowPoint place);

/* For the stage, which owns @camera and @images. */
void sow_actor_enter (SowActor *self, const SowCamera *camera, SowImageCache *images);
void sow_actor_allocate (SowActor *self, const GdkRectangle *view);

/* The square that reaches @radius from @centre. */
graphene_rect_t sow_bounds_around (SowPoint centre, double radius);

/* Grows @bounds to hold such a square. */
void sow_bounds_include (graphene_rect_t *bounds, SowPoint centre, double radius);

G_END_DECLS
