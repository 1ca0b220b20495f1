/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-item.h"

#include <glib/gi18n.h>

/* clang-format off */
static const SowItemInfo items[SOW_N_ITEMS] = {
  [SOW_ITEM_SHELL] = {
    "shell", N_ ("Shell"), N_ ("A plain shell. You never run out."),
    .radius = 44, .damage = 25,
  },
  [SOW_ITEM_HEAVY] = {
    "heavy", N_ ("Heavy Blast"), N_ ("One huge blast: near is good enough."),
    .price = 450, .loadout = 1, .radius = 80, .damage = 38,
  },
  [SOW_ITEM_SPREAD] = {
    "spread", N_ ("Spread"), N_ ("Three shells in a fan. Deadly from close by."),
    .price = 200, .loadout = 2, .radius = 38, .damage = 15,
  },
  [SOW_ITEM_SPLITTER] = {
    "splitter", N_ ("Splitter"), N_ ("Splits into five at the top of its flight."),
    .price = 300, .loadout = 1, .radius = 34, .damage = 12,
  },
  [SOW_ITEM_CLUSTER] = {
    "cluster", N_ ("Cluster"), N_ ("Throws six bomblets around where it lands."),
    .price = 300, .loadout = 1, .radius = 30, .damage = 10,
  },
  [SOW_ITEM_BOUNCER] = {
    "bouncer", N_ ("Bouncer"), N_ ("Bounces three times, unless it meets a tank."),
    .price = 150, .loadout = 2, .radius = 48, .damage = 32,
  },
  [SOW_ITEM_ROLLER] = {
    "roller", N_ ("Roller"), N_ ("Rolls downhill until it meets a tank or stops."),
    .price = 200, .loadout = 2, .radius = 44, .damage = 27,
  },
  [SOW_ITEM_BURROWER] = {
    "burrower", N_ ("Burrower"), N_ ("Tunnels on through hills, and blows up under a tank."),
    .price = 250, .loadout = 1, .radius = 48, .damage = 24,
  },
  [SOW_ITEM_FIRE] = {
    "fire", N_ ("Flowing Fire"), N_ ("Flames that run downhill and creep under shields."),
    .price = 300, .loadout = 1, .radius = 26, .damage = 5, .earth = SOW_EARTH_LEAVE,
  },
  [SOW_ITEM_BUILDER] = {
    "builder", N_ ("Earth Builder"), N_ ("Heaps up a hill to hide behind."),
    .price = 100, .loadout = 2, .radius = 62, .earth = SOW_EARTH_PILE,
  },
  [SOW_ITEM_REMOVER] = {
    "remover", N_ ("Earth Remover"), N_ ("Clears a hill away, or the ground from under a tank."),
    .price = 100, .loadout = 2, .radius = 100,
  },
  [SOW_ITEM_AIR_STRIKE] = {
    "air-strike", N_ ("Air Strike"), N_ ("A flare that calls five bombs down from the sky."),
    .price = 400, .loadout = 1, .radius = 40, .damage = 16,
  },
  [SOW_ITEM_SHIELD] = {
    "shield", N_ ("Shield"), N_ ("Raise it before you fire. It takes damage for you until your next turn."),
    .price = 350, .loadout = 1,
  },
  [SOW_ITEM_PARACHUTE] = {
    "parachute", N_ ("Parachute"), N_ ("Opens by itself when a fall would hurt."),
    .price = 100, .loadout = 1,
  },
};
/* clang-format on */

const SowItemInfo *
sow_item_get_info (SowItem item)
{
  g_assert (item < SOW_N_ITEMS);

  return &items[item];
}

const char *const *
sow_item_get_ids (void)
{
  static const char *ids[SOW_N_ITEMS + 1];
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (guint i = 0; i < SOW_N_ITEMS; i++)
        ids[i] = items[i].id;
      g_once_init_leave (&filled, 1);
    }

  return ids;
}
