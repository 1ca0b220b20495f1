/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/world/sow-explosion.h"

#include "artillery/world/sow-sprite-private.h"

typedef struct
{
  SowBlast blast;
  int n_steps;
} SowExplosionPrivate;

struct _SowMissedExplosion
{
  SowExplosion parent_instance;
};

struct _SowHitExplosion
{
  SowExplosion parent_instance;
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SowExplosion, sow_explosion, SOW_TYPE_SPRITE)
G_DEFINE_FINAL_TYPE (SowMissedExplosion, sow_missed_explosion, SOW_TYPE_EXPLOSION)
G_DEFINE_FINAL_TYPE (SowHitExplosion, sow_hit_explosion, SOW_TYPE_EXPLOSION)

static void
sow_explosion_advance (SowSprite *sprite)
{
  SowExplosionPrivate *priv = sow_explosion_get_instance_private (SOW_EXPLOSION (sprite));

  if (sow_sprite_get_steps (sprite) >= priv->n_steps)
    sow_world_end_explosion (sow_sprite_get_world (sprite), sprite);
}

static void
sow_explosion_class_init (SowExplosionClass *klass)
{
  SOW_SPRITE_CLASS (klass)->advance = sow_explosion_advance;
}

static void
sow_explosion_init (SowExplosion *self)
{
}

static void
sow_missed_explosion_class_init (SowMissedExplosionClass *klass)
{
}

static void
sow_missed_explosion_init (SowMissedExplosion *self)
{
}

static void
sow_hit_explosion_class_init (SowHitExplosionClass *klass)
{
}

static void
sow_hit_explosion_init (SowHitExplosion *self)
{
}

SowSprite *
sow_explosion_new (const SowBlast *blast, int n_steps)
{
  SowExplosion *self =
      g_object_new (blast->hit ? SOW_TYPE_HIT_EXPLOSION : SOW_TYPE_MISSED_EXPLOSION, NULL);
  SowExplosionPrivate *priv = sow_explosion_get_instance_private (self);

  priv->blast = *blast;
  priv->n_steps = n_steps;
  sow_sprite_put (SOW_SPRITE (self), blast->place);

  return SOW_SPRITE (self);
}

const SowBlast *
sow_explosion_get_blast (SowExplosion *self)
{
  SowExplosionPrivate *priv = sow_explosion_get_instance_private (self);

  g_return_val_if_fail (SOW_IS_EXPLOSION (self), NULL);

  return &priv->blast;
}

double
sow_explosion_get_progress (SowExplosion *self)
{
  SowExplosionPrivate *priv = sow_explosion_get_instance_private (self);

  g_return_val_if_fail (SOW_IS_EXPLOSION (self), 1);

  return MIN (sow_sprite_get_age (SOW_SPRITE (self)) / (priv->n_steps * SOW_STEP), 1);
}
