/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/artillery/actors/sow-actor.h"

G_BEGIN_DECLS

/* A shell's path as a row of dots. */
#define SOW_TYPE_PATH_ACTOR (sow_path_actor_get_type ())
G_DECLARE_FINAL_TYPE (SowPathActor, sow_path_actor, SOW, PATH_ACTOR, SowActor)

/* A floating reference, for sow_stage_add(). It is hidden until it is set. */
SowActor *sow_path_actor_new (double opacity);

/* Shows a dot at every @stride-th of @points, in a player's @color. With no points it is hidden. */
void sow_path_actor_set (SowPathActor *self,
                         const SowPoint *points,
                         guint n_points,
                         guint stride,
                         guint color);

/* From now on, a cross marks where each path ends. */
void sow_path_actor_mark_end (SowPathActor *self);

G_END_DECLS
