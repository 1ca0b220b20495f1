/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/artillery/actors/sow-actor.h"
#include "ui/artillery/drawing/sow-burst.h"

G_BEGIN_DECLS

/* A burst, which is decoration alone. It plays to its end even if the move is cut short. */
#define SOW_TYPE_BURST_ACTOR (sow_burst_actor_get_type ())
G_DECLARE_FINAL_TYPE (SowBurstActor, sow_burst_actor, SOW, BURST_ACTOR, SowActor)

/* A floating reference, for sow_stage_add(). */
SowActor *sow_burst_actor_new (const SowBurst *burst, SowPoint place);

G_END_DECLS
