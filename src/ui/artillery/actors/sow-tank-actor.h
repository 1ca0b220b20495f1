/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"
#include "ui/artillery/actors/sow-actor.h"

G_BEGIN_DECLS

/* A tank with its muzzle, its team's flag, its scars and its defences; or a target, or a wreck. */
#define SOW_TYPE_TANK_ACTOR (sow_tank_actor_get_type ())
G_DECLARE_FINAL_TYPE (SowTankActor, sow_tank_actor, SOW, TANK_ACTOR, SowActor)

/* @position must outlive it. @sprites are a world's, or NULL for a tank that stands still. */
SowActor *sow_tank_actor_new (const SowPosition *position,
                              guint seat,
                              SowPlayer *player,
                              GListModel *sprites);

/* Makes it hop for joy, or fly on a flame, for the next @seconds of updates. */
void sow_tank_actor_cheer (SowTankActor *self, double seconds);
void sow_tank_actor_boost (SowTankActor *self, double seconds);

G_END_DECLS
