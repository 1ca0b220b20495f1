/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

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
  SOW_ITEM_SHIELD,
  SOW_ITEM_PARACHUTE,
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
} SowEarth;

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
  SowEarth earth;
} SowItemInfo;

/* The result is static. */
const SowItemInfo *sow_item_get_info (SowItem item);

/* The NULL-terminated ids, in the order of SowItem. */
const char *const *sow_item_get_ids (void);

G_END_DECLS
