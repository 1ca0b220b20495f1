/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <math.h>

#include "artillery/world/sow-sprite-private.h"

typedef struct
{
  /* Unowned, and NULL outside it. */
  SowWorld *world;
  SowPoint previous;
  SowPoint place;
  int steps;
} SowSpritePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SowSprite, sow_sprite, G_TYPE_OBJECT)

static double
get_blend (SowSpritePrivate *priv)
{
  return priv->world != NULL ? sow_world_get_blend (priv->world) : 1;
}

static void
sow_sprite_class_init (SowSpriteClass *klass)
{
}

static void
sow_sprite_init (SowSprite *self)
{
}

SowPoint
sow_sprite_get_place (SowSprite *self)
{
  SowSpritePrivate *priv = sow_sprite_get_instance_private (self);

  g_return_val_if_fail (SOW_IS_SPRITE (self), (SowPoint){ 0 });

  return sow_point_between (priv->previous, priv->place, get_blend (priv));
}

double
sow_sprite_get_age (SowSprite *self)
{
  SowSpritePrivate *priv = sow_sprite_get_instance_private (self);

  g_return_val_if_fail (SOW_IS_SPRITE (self), 0);

  return fmax (priv->steps - 1 + get_blend (priv), 0) * SOW_STEP;
}

void
sow_sprite_enter (SowSprite *self, SowWorld *world)
{
  SowSpritePrivate *priv = sow_sprite_get_instance_private (self);

  priv->world = world;
}

void
sow_sprite_leave (SowSprite *self)
{
  sow_sprite_enter (self, NULL);
}

void
sow_sprite_advance (SowSprite *self)
{
  SowSpritePrivate *priv = sow_sprite_get_instance_private (self);

  /* It may have left since the world copied its list. */
  if (priv->world == NULL)
    return;

  priv->previous = priv->place;
  priv->steps++;
  SOW_SPRITE_GET_CLASS (self)->advance (self);
}

void
sow_sprite_put (SowSprite *self, SowPoint place)
{
  SowSpritePrivate *priv = sow_sprite_get_instance_private (self);

  priv->previous = priv->place = place;
}

SowWorld *
sow_sprite_get_world (SowSprite *self)
{
  SowSpritePrivate *priv = sow_sprite_get_instance_private (self);

  return priv->world;
}

int
sow_sprite_get_steps (SowSprite *self)
{
  SowSpritePrivate *priv = sow_sprite_get_instance_private (self);

  return priv->steps;
}

void
sow_sprite_move (SowSprite *self, SowPoint place)
{
  SowSpritePrivate *priv = sow_sprite_get_instance_private (self);

  /* What wraps around does not cross the field on its way. */
  if (sow_point_has_wrapped (priv->place, place))
    priv->previous = place;
  priv->place = place;
}
