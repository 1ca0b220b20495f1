/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/weapons/sow-shell.h"
#include "artillery/world/sow-sprite.h"

G_BEGIN_DECLS

/* What the two kinds of explosion share. The mode's rules say how long one lasts. */
#define SOW_TYPE_EXPLOSION (sow_explosion_get_type ())
G_DECLARE_DERIVABLE_TYPE (SowExplosion, sow_explosion, SOW, EXPLOSION, SowSprite)

struct _SowExplosionClass
{
  SowSpriteClass parent_class;
};

#define SOW_TYPE_MISSED_EXPLOSION (sow_missed_explosion_get_type ())
G_DECLARE_FINAL_TYPE (SowMissedExplosion, sow_missed_explosion, SOW, MISSED_EXPLOSION, SowExplosion)

#define SOW_TYPE_HIT_EXPLOSION (sow_hit_explosion_get_type ())
G_DECLARE_FINAL_TYPE (SowHitExplosion, sow_hit_explosion, SOW, HIT_EXPLOSION, SowExplosion)

/* For the world: a hit or a missed explosion, as @blast says, that lasts @n_steps. */
SowSprite *sow_explosion_new (const SowBlast *blast, int n_steps);

/* The sprite owns the result. */
const SowBlast *sow_explosion_get_blast (SowExplosion *self);

/* From 0 as it begins to 1 as it ends. */
double sow_explosion_get_progress (SowExplosion *self);

G_END_DECLS
