/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/weapons/sow-shell.h"
#include "artillery/world/sow-sprite.h"

G_BEGIN_DECLS

/* A shell, a bomblet or a flame. */
#define SOW_TYPE_SHELL_SPRITE (sow_shell_sprite_get_type ())
G_DECLARE_FINAL_TYPE (SowShellSprite, sow_shell_sprite, SOW, SHELL_SPRITE, SowSprite)

/* For the world: a sprite that follows @shell, and keeps a reference to it. */
SowSprite *sow_shell_sprite_new (SowShell *shell);

/* Its weapon, motion and velocity at the last step. The sprite owns the result. */
const SowShell *sow_shell_sprite_get_shell (SowShellSprite *self);

G_END_DECLS
