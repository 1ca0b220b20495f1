/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-world.h"
#include "ui/artillery/stage/sow-stage.h"

G_BEGIN_DECLS

/* The stage on which a world is played: it has an actor for each sprite, the aids to aiming, the
 * tags around the tanks, and the effects of what happens. */
#define SOW_TYPE_BATTLEFIELD (sow_battlefield_get_type ())
G_DECLARE_FINAL_TYPE (SowBattlefield, sow_battlefield, SOW, BATTLEFIELD, SowStage)

/* Shows @world from now on, and keeps a reference to it. */
void sow_battlefield_set_world (SowBattlefield *self, SowWorld *world);

/* Keeps its sounds back, as for a game that is being hurried. */
void sow_battlefield_set_quiet (SowBattlefield *self, gboolean quiet);

/* Catches up with the world, on each frame while it is busy. @covered is how many pixels at its top
 * lie under other widgets. */
void sow_battlefield_tick (SowBattlefield *self, int covered);

G_END_DECLS
