/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/artillery/actors/sow-actor.h"

G_BEGIN_DECLS

/* Where in the world an ordinary widget, such as a name plate, is shown. See
 * sow_stage_add_overlay(). */
typedef struct
{
  SowLayer layer;
  double yalign;
  SowPoint place;
  /* How far above @place, in units that are magnified as the tanks are. */
  double rise;
  double max_width;
} SowAnchor;

/* Puts @widget at its place within @view, clear of the GdkRectangles in @taken as far as there is
 * room, and adds its own to them. */
void sow_anchor_allocate (const SowAnchor *self,
                          GtkWidget *widget,
                          const SowCamera *camera,
                          const GdkRectangle *view,
                          GArray *taken);

G_END_DECLS
