/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-position.h"
#include "ui/artillery/sow-actor.h"

G_BEGIN_DECLS

/* A picture of a position: still scenery, actors in front of it, and widgets pinned to places in
 * the world.
 *
 * Signal: "aimed" (double angle, double velocity), as the pointer drags the current tank's arrow or
 * the wheel changes its length. The aim may be out of range. */
#define SOW_TYPE_STAGE (sow_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowStage, sow_stage, SOW, STAGE, GtkWidget)

struct _SowStageClass
{
  GtkWidgetClass parent_class;
};

/* Clears the stage and shows @position, which must stay where it is, with a tank for each of
 * @players. @sprites are a world's, or NULL for tanks that stand still. */
void sow_stage_set_scene (SowStage *self,
                          const SowPosition *position,
                          GListModel *players,
                          GListModel *sprites);

/* Takes @actor over, until it has nothing more to show or the scene changes. Returns it. */
gpointer sow_stage_add (SowStage *self, SowActor *actor);

/* Adds or moves a widget, centred on @place and kept in view, until the scene changes. @yalign is 0
 * to hang it below the place and 1 to stand it on top. @max_width is in world units. */
void sow_stage_pin (SowStage *self,
                    GtkWidget *widget,
                    SowPoint place,
                    double yalign,
                    double max_width);

/* Catches up with the position after @seconds of game time, or SOW_ALL_THE_REST. */
void sow_stage_update (SowStage *self, double seconds);

/* Shakes the picture for a moment of game time. */
void sow_stage_shake (SowStage *self);

/* The stage owns it. */
const SowCamera *sow_stage_get_camera (SowStage *self);

G_END_DECLS
