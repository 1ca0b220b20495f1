/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-shell-sprite.h"
#include "ui/artillery/actors/sow-actor.h"

G_BEGIN_DECLS

/* A shell with its trail, which outlives it a little; or a flame, a beam, a plane or a storm cloud.
 * Above the view it is a marker. */
#define SOW_TYPE_SHELL_ACTOR (sow_shell_actor_get_type ())
G_DECLARE_FINAL_TYPE (SowShellActor, sow_shell_actor, SOW, SHELL_ACTOR, SowActor)

/* A floating reference, for sow_stage_add(). It keeps a reference to @sprite. */
SowActor *sow_shell_actor_new (SowShellSprite *sprite);

G_END_DECLS
