/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"
#include "ui/artillery/actors/sow-actor.h"

G_BEGIN_DECLS

/* The mines that lie in wait, each with a flag in the colour of the player who laid it. */
#define SOW_TYPE_MINE_ACTOR (sow_mine_actor_get_type ())
G_DECLARE_FINAL_TYPE (SowMineActor, sow_mine_actor, SOW, MINE_ACTOR, SowActor)

/* A floating reference, for sow_stage_add(). @position must outlive it. */
SowActor *sow_mine_actor_new (const SowPosition *position, GListModel *players);

G_END_DECLS
