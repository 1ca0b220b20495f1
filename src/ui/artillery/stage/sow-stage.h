/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-world.h"
#include "ui/artillery/actors/sow-tank-actor.h"

G_BEGIN_DECLS

/* A picture of a position: still scenery, actors in front of it, and widgets anchored to places in
 * the world.
 *
 * Signal: "aimed" (double angle, double velocity), as the pointer is dragged or the wheel is
 * turned. The pointer's direction from the current tank is the angle, and its distance the
 * velocity. A bare click does not aim. The aim may be out of range. */
#define SOW_TYPE_STAGE (sow_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowStage, sow_stage, SOW, STAGE, GtkWidget)

struct _SowStageClass
{
  GtkWidgetClass parent_class;
};

/* Clears the stage and shows @position, which must stay where it is, with a tank for each of
 * @players. @world is the one that it belongs to, or NULL for a picture that stands still. */
void sow_stage_set_scene (SowStage *self,
                          const SowPosition *position,
                          GListModel *players,
                          SowWorld *world);

/* Adds @actor and returns it. The stage owns it, and removes it once it has nothing more to show
 * or the scene changes. */
gpointer sow_stage_add (SowStage *self, SowActor *actor);

/* Adds an ordinary @widget in the same way, and returns it. @yalign is 0 to hang it below the place
 * that it is anchored to, and 1 to stand it on top. */
gpointer sow_stage_add_overlay (SowStage *self, GtkWidget *widget, SowLayer layer, double yalign);

/* Adds a label for a figure, with the style class @css_class. It is hidden to begin with. */
GtkLabel *sow_stage_add_figure (SowStage *self, const char *css_class, double yalign);

/* Centres such a widget on @place, as far as it stays in view. @max_width is in world units. */
void sow_stage_move_overlay (SowStage *self, gpointer widget, SowPoint place, double max_width);

/* Keeps such a widget @rise above its place, in units that are magnified as the tanks are. */
void sow_stage_raise_overlay (SowStage *self, gpointer widget, double rise);

/* Catches up with the position after @seconds of game time, or SOW_ALL_THE_REST. */
void sow_stage_update (SowStage *self, double seconds);

/* Shakes the picture for a moment of game time. */
void sow_stage_shake (SowStage *self);

/* Leaves soot on the ground around @place, until the scene changes. */
void sow_stage_scorch (SowStage *self, SowPoint place, double radius);

/* The actor of the tank at @seat. The stage owns it. */
SowTankActor *sow_stage_get_tank (SowStage *self, guint seat);

/* The stage owns it. */
const SowCamera *sow_stage_get_camera (SowStage *self);

G_END_DECLS
