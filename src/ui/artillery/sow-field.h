/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/sow-world.h"
#include "ui/artillery/sow-stage.h"

G_BEGIN_DECLS

/* The stage on which a world is played: it has an actor for each sprite, and the aids to aiming. */
#define SOW_TYPE_FIELD (sow_field_get_type ())
G_DECLARE_FINAL_TYPE (SowField, sow_field, SOW, FIELD, SowStage)

void sow_field_set_world (SowField *self, SowWorld *world);

/* Catches up with the world, on each frame while it is busy. @covered is how many pixels at its top
 * lie under other widgets. */
void sow_field_tick (SowField *self, int covered);

G_END_DECLS
