/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"
#include "ui/artillery/actors/sow-actor.h"

G_BEGIN_DECLS

/* An arrow from the muzzle of the tank that aims, as long as the shot is fast. */
#define SOW_TYPE_ARROW_ACTOR (sow_arrow_actor_get_type ())
G_DECLARE_FINAL_TYPE (SowArrowActor, sow_arrow_actor, SOW, ARROW_ACTOR, SowActor)

/* A floating reference, for sow_stage_add(). It is hidden until it is set. */
SowActor *sow_arrow_actor_new (void);

/* Follows the aim of @tank, in a player's @color. With NULL it is hidden. */
void sow_arrow_actor_set (SowArrowActor *self, const SowTank *tank, guint color);

G_END_DECLS
