/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/artillery/sow-actor.h"

G_BEGIN_DECLS

/* What ties an ordinary widget to a place in the world: see sow_stage_add_sign(). */
typedef struct
{
  SowLayer layer;
  double yalign;
  SowPoint place;
  double max_width;
} SowPin;

/* Puts @widget at its place within @view, clear of the GdkRectangles in @taken as far as there is
 * room, and adds its own to them. */
void sow_pin_allocate (const SowPin *self,
                       GtkWidget *widget,
                       const SowCamera *camera,
                       const GdkRectangle *view,
                       GArray *taken);

G_END_DECLS
