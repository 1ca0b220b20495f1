/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/weapons/sow-shell.h"
#include "artillery/world/sow-sprite.h"

G_BEGIN_DECLS

/* For the world. A sprite does not own its world, and is told when it has left it. */
void sow_sprite_enter (SowSprite *self, SowWorld *world);
void sow_sprite_leave (SowSprite *self);
void sow_sprite_advance (SowSprite *self);

/* Puts it at @place at once, so that it is not drawn on its way there. */
void sow_sprite_put (SowSprite *self, SowPoint place);

/* For subclasses, as they advance. */
SowWorld *sow_sprite_get_world (SowSprite *self);
int sow_sprite_get_steps (SowSprite *self);
void sow_sprite_move (SowSprite *self, SowPoint place);

/* What sprites ask of the world, which implements these in sow-world-playback.c. */

/* How far the time is from the step before the last to the last. */
double sow_world_get_blend (SowWorld *self);

/* Replaces a shell that is gone with the explosion of its blast, if it has one. */
void sow_world_begin_explosion (SowWorld *self, SowSprite *shell, const SowBlast *blast);
void sow_world_end_explosion (SowWorld *self, SowSprite *explosion);

G_END_DECLS
