/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/weapons/sow-shot.h"

G_BEGIN_DECLS

/* Runs a SowShot from the muzzle until its shells are gone and the earth and the tanks are at rest.
 */

/* The steps between two points of a path. */
#define SOW_PATH_STRIDE 6

/* Fires the current tank of @position, which the shot changes as it goes on. @path is NULL, or an
 * empty array of SowPoint for the aimed shell's places. Call sow_shot_clear() afterwards. */
void sow_shot_begin (SowShot *self,
                     SowPosition *position,
                     SowAim aim,
                     SowItem weapon,
                     GArray *path);

/* Takes a step, and returns whether anything still moves. */
gboolean sow_shot_step (SowShot *self);

/* Takes all the steps that are left. */
void sow_shot_finish (SowShot *self);

G_END_DECLS
