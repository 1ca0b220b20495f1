/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/world/sow-shell-sprite.h"

#include "artillery/world/sow-sprite-private.h"

struct _SowShellSprite
{
  SowSprite parent_instance;

  SowShell *shell;
};

G_DEFINE_FINAL_TYPE (SowShellSprite, sow_shell_sprite, SOW_TYPE_SPRITE)

static void
sow_shell_sprite_advance (SowSprite *sprite)
{
  SowShellSprite *self = SOW_SHELL_SPRITE (sprite);

  sow_sprite_move (sprite, self->shell->body.place);

  if (self->shell->motion == SOW_MOTION_GONE)
    sow_world_begin_explosion (sow_sprite_get_world (sprite), sprite, &self->shell->blast);
}

static void
sow_shell_sprite_finalize (GObject *object)
{
  g_rc_box_release (SOW_SHELL_SPRITE (object)->shell);

  G_OBJECT_CLASS (sow_shell_sprite_parent_class)->finalize (object);
}

static void
sow_shell_sprite_class_init (SowShellSpriteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_shell_sprite_finalize;
  SOW_SPRITE_CLASS (klass)->advance = sow_shell_sprite_advance;
}

static void
sow_shell_sprite_init (SowShellSprite *self)
{
}

SowSprite *
sow_shell_sprite_new (SowShell *shell)
{
  SowShellSprite *self = g_object_new (SOW_TYPE_SHELL_SPRITE, NULL);

  self->shell = g_rc_box_acquire (shell);
  sow_sprite_put (SOW_SPRITE (self), shell->body.place);

  return SOW_SPRITE (self);
}

const SowShell *
sow_shell_sprite_get_shell (SowShellSprite *self)
{
  g_return_val_if_fail (SOW_IS_SHELL_SPRITE (self), NULL);

  return self->shell;
}
