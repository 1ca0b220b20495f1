/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"
#include "ui/artillery/actors/sow-actor.h"

G_BEGIN_DECLS

/* What shows the wind in a landscape: a windsock, a flag, a scarf or smoke. It flutters only while
 * a move plays out, so that a person who aims costs no frames. */
#define SOW_TYPE_VANE_ACTOR (sow_vane_actor_get_type ())
G_DECLARE_FINAL_TYPE (SowVaneActor, sow_vane_actor, SOW, VANE_ACTOR, SowActor)

/* A floating reference, for sow_stage_add(). @position must outlive it. */
SowActor *sow_vane_actor_new (const SowPosition *position);

G_END_DECLS
