/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "artillery/physics/sow-ballistics.h"

G_BEGIN_DECLS

typedef struct _SowWorld SowWorld;

/* Something that is drawn on the field. The world makes, advances and removes its sprites. One
 * that has left the world keeps its last values. */
#define SOW_TYPE_SPRITE (sow_sprite_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowSprite, sow_sprite, SOW, SPRITE, GObject)

struct _SowSpriteClass
{
  GObjectClass parent_class;

  /* Takes one step. A sprite asks its world for any change to the list of sprites. */
  void (*advance) (SowSprite *self);
};

/* Where to draw it, between the last two steps: a tank's base, or anything else's centre. */
SowPoint sow_sprite_get_place (SowSprite *self);

/* The seconds of game time since it appeared, likewise. */
double sow_sprite_get_age (SowSprite *self);

G_END_DECLS
