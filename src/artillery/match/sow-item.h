/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-reader.h"

G_BEGIN_DECLS

/* What a tank carries: the weapons, then the defences. */
typedef enum
{
  SOW_ITEM_SHELL,
  SOW_ITEM_HEAVY,
  SOW_ITEM_SPREAD,
  SOW_ITEM_SPLITTER,
  SOW_ITEM_CLUSTER,
  SOW_ITEM_BOUNCER,
  SOW_ITEM_ROLLER,
  SOW_ITEM_BURROWER,
  SOW_ITEM_FIRE,
  SOW_ITEM_BUILDER,
  SOW_ITEM_REMOVER,
  SOW_ITEM_AIR_STRIKE,
  SOW_ITEM_TRACER,
  SOW_ITEM_BEAM,
  SOW_ITEM_HOMING,
  SOW_ITEM_NUKE,
  SOW_ITEM_PINPOINT,
  SOW_ITEM_QUAKE,
  SOW_ITEM_SHOVE,
  SOW_ITEM_HAIL,
  SOW_ITEM_MINE,
  SOW_ITEM_WALL,
  SOW_ITEM_TUNNEL,
  SOW_ITEM_BOOMERANG,
  SOW_ITEM_LEECH,
  SOW_ITEM_TELEPORT,
  SOW_ITEM_DIVER,
  SOW_ITEM_HOPPER,
  SOW_ITEM_SHIELD,
  SOW_ITEM_PARACHUTE,
  SOW_ITEM_REPAIR,
  SOW_ITEM_DEFLECTOR,
  SOW_ITEM_JUMP,
  SOW_N_ITEMS
} SowItem;

#define SOW_N_WEAPONS SOW_ITEM_SHIELD
#define SOW_MAX_STOCK 99

/* What a blast does to the ground. */
typedef enum
{
  SOW_EARTH_DIG,
  SOW_EARTH_PILE,
  SOW_EARTH_LEAVE,
  /* Hills crumble, far around. */
  SOW_EARTH_SHAKE,
  SOW_EARTH_WALL,
} SowEarth;

/* Ways in which a weapon's blast differs from the plain shell's. */
typedef enum
{
  /* Its damage does not fall with distance. */
  SOW_TRAIT_EVEN = 1 << 0,
  /* It goes through shields. */
  SOW_TRAIT_PIERCING = 1 << 1,
  /* It knocks shields and deflectors out before it does its damage. */
  SOW_TRAIT_SMASHING = 1 << 2,
  /* The tank that fired it gains the health that opponents lose. */
  SOW_TRAIT_DRAINING = 1 << 3,
  /* It hurts nobody, and firing it does not end the turn. */
  SOW_TRAIT_FREE = 1 << 4,
  /* It may leave a tank in another place. */
  SOW_TRAIT_MOVING = 1 << 5,
} SowTraits;

/* A row of the table of items. The title and the description are marked with N_(), for whoever
 * shows them to translate. What a weapon does besides exploding is in sow-behaviour.c. */
typedef struct
{
  const char *id;
  const char *title;
  const char *description;
  /* For one, to buy or to sell. The plain shell is unlimited and has no price. */
  int price;
  /* How many the ready loadout has. */
  int loadout;
  /* Of each blast: @damage at its centre falls to nothing at @radius. */
  int radius;
  int damage;
  /* How many such blasts it makes, if it makes more than one. */
  int blasts;
  SowEarth earth;
  /* The radius of its crater, if that is not @radius. */
  int crater;
  SowTraits traits;
  /* The acceleration with which it curves back toward where it was fired from. */
  int curve;
} SowItemInfo;

/* The result is static. */
const SowItemInfo *sow_item_get_info (SowItem item);

/* The NULL-terminated ids, in the order of SowItem. */
const char *const *sow_item_get_ids (void);

/* Whether the row of @item has @trait. */
gboolean sow_item_has_trait (SowItem item, SowTraits trait);

/* Add and read the member @key: so many of each item, by name and without the zeros, so that a new
 * weapon leaves old records as they are. */
void sow_stock_write (const int stock[SOW_N_ITEMS], GVariantBuilder *object, const char *key);
void sow_stock_read (int stock[SOW_N_ITEMS], SowReader *reader, const char *key);

G_END_DECLS
