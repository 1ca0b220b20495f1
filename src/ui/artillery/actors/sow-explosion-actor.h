/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-explosion.h"
#include "ui/artillery/actors/sow-actor.h"

G_BEGIN_DECLS

/* An explosion that grows and fades, with its ring. */
#define SOW_TYPE_EXPLOSION_ACTOR (sow_explosion_actor_get_type ())
G_DECLARE_FINAL_TYPE (SowExplosionActor, sow_explosion_actor, SOW, EXPLOSION_ACTOR, SowActor)

/* A floating reference, for sow_stage_add(). It keeps a reference to @sprite. */
SowActor *sow_explosion_actor_new (SowExplosion *sprite);

G_END_DECLS
