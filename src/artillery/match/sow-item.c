/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-item.h"

#include <glib/gi18n.h>

#include "core/sow-data.h"

/* clang-format off */
static const SowItemInfo items[SOW_N_ITEMS] = {
  [SOW_ITEM_SHELL] = {
    "shell", N_ ("Shell"),
    N_ ("A plain shell. You never run out."),
    .radius = 44, .damage = 25,
  },
  [SOW_ITEM_HEAVY] = {
    "heavy", N_ ("Heavy Blast"),
    N_ ("A big blast that smashes shields. Near is good enough."),
    .price = 350, .loadout = 1, .radius = 80, .damage = 38, .traits = SOW_TRAIT_SMASHING,
  },
  [SOW_ITEM_SPREAD] = {
    "spread", N_ ("Spread"),
    N_ ("Three shells in a fan. Deadly from close by."),
    .price = 175, .loadout = 2, .radius = 38, .damage = 15, .blasts = 3,
  },
  [SOW_ITEM_SPLITTER] = {
    "splitter", N_ ("Splitter"),
    N_ ("Splits into five at the top of its flight. Fire it low to keep them together."),
    .price = 275, .loadout = 1, .radius = 34, .damage = 12, .blasts = 5,
  },
  [SOW_ITEM_CLUSTER] = {
    "cluster", N_ ("Cluster"),
    N_ ("Throws six bomblets around where it lands. Good against a group."),
    .price = 200, .loadout = 1, .radius = 30, .damage = 10, .blasts = 7,
  },
  [SOW_ITEM_BOUNCER] = {
    "bouncer", N_ ("Bouncer"),
    N_ ("Bounces three times, unless it meets a tank. Aim short."),
    .price = 200, .loadout = 2, .radius = 48, .damage = 32,
  },
  [SOW_ITEM_ROLLER] = {
    "roller", N_ ("Roller"),
    N_ ("Rolls downhill until it meets a tank or stops. For a tank in a hollow."),
    .price = 200, .loadout = 2, .radius = 44, .damage = 27,
  },
  [SOW_ITEM_BURROWER] = {
    "burrower", N_ ("Burrower"),
    N_ ("Digs on through hills, and blows up under a tank. Aim short."),
    .price = 175, .loadout = 1, .radius = 48, .damage = 24,
  },
  [SOW_ITEM_FIRE] = {
    "fire", N_ ("Flowing Fire"),
    N_ ("Flames that run downhill and creep under shields."),
    .price = 150, .loadout = 1, .radius = 26, .damage = 5, .blasts = 9, .earth = SOW_EARTH_LEAVE,
  },
  [SOW_ITEM_BUILDER] = {
    "builder", N_ ("Earth Builder"),
    N_ ("Heaps up a hill to hide behind, or buries a tank."),
    .price = 100, .loadout = 2, .radius = 62, .earth = SOW_EARTH_PILE,
  },
  [SOW_ITEM_REMOVER] = {
    "remover", N_ ("Earth Remover"),
    N_ ("Clears a hill away, or the ground from under a tank."),
    .price = 100, .loadout = 2, .radius = 100,
  },
  [SOW_ITEM_AIR_STRIKE] = {
    "air-strike", N_ ("Air Strike"),
    N_ ("A flare that calls a plane with five bombs. Good against a row of tanks."),
    .price = 325, .loadout = 1, .radius = 40, .damage = 16, .blasts = 5,
  },
  [SOW_ITEM_TRACER] = {
    "tracer", N_ ("Tracer"),
    N_ ("Shows where your aim goes, and costs no turn. Fire it before something costly."),
    .price = 50, .loadout = 2, .radius = 10, .earth = SOW_EARTH_LEAVE, .traits = SOW_TRAIT_FREE,
  },
  [SOW_ITEM_BEAM] = {
    "beam", N_ ("Beam"),
    N_ ("Goes straight, even through hills, which weaken it. For a tank above you."),
    .price = 150, .loadout = 1, .radius = 20, .damage = 36, .earth = SOW_EARTH_LEAVE,
  },
  [SOW_ITEM_HOMING] = {
    "homing", N_ ("Homing Rocket"),
    N_ ("Steers toward an opponent as it falls. For when you lack the range."),
    .price = 175, .loadout = 1, .radius = 36, .damage = 24,
  },
  [SOW_ITEM_NUKE] = {
    "nuke", N_ ("Mega Bomb"),
    N_ ("Full damage to every tank in a huge circle. Keep your distance."),
    .price = 625, .loadout = 1, .radius = 170, .damage = 40, .crater = 100, .traits = SOW_TRAIT_EVEN,
  },
  [SOW_ITEM_PINPOINT] = {
    "pinpoint", N_ ("Pinpoint"),
    N_ ("Does great damage through any shield, but only on a direct hit. Find the range first."),
    .price = 400, .loadout = 1, .radius = 8, .damage = 55, .earth = SOW_EARTH_LEAVE,
    .traits = SOW_TRAIT_PIERCING,
  },
  [SOW_ITEM_QUAKE] = {
    "quake", N_ ("Quake"),
    N_ ("Shakes hills down and hurts tanks far around, even buried or shielded ones."),
    .price = 200, .loadout = 1, .radius = 300, .damage = 22, .earth = SOW_EARTH_SHAKE,
    .traits = SOW_TRAIT_PIERCING,
  },
  [SOW_ITEM_SHOVE] = {
    "shove", N_ ("Shove"),
    N_ ("Pushes tanks away: off a cliff, into the sea or onto a mine."),
    .price = 100, .loadout = 1, .radius = 110, .damage = 14, .earth = SOW_EARTH_LEAVE,
    .traits = SOW_TRAIT_MOVING,
  },
  [SOW_ITEM_HAIL] = {
    "hail", N_ ("Hailstorm"),
    N_ ("Calls a wide cloud of hailstones. A rough aim is enough."),
    .price = 175, .loadout = 1, .radius = 16, .damage = 4, .blasts = 24, .earth = SOW_EARTH_LEAVE,
  },
  [SOW_ITEM_MINE] = {
    "mine", N_ ("Mine"),
    N_ ("Waits for an opponent to end a turn near it. They must move, or pay."),
    .price = 275, .loadout = 1, .radius = 90, .damage = 45, .crater = 50,
  },
  [SOW_ITEM_WALL] = {
    "wall", N_ ("Wall"),
    N_ ("Raises a high wall. Put it close in front of you, or of an opponent."),
    .price = 100, .loadout = 1, .radius = 20, .earth = SOW_EARTH_WALL,
  },
  [SOW_ITEM_TUNNEL] = {
    "tunnel", N_ ("Tunnel"),
    N_ ("Bores through a hill, which caves in under whoever stands on it."),
    .price = 100, .loadout = 1, .radius = 36, .damage = 14,
  },
  [SOW_ITEM_BOOMERANG] = {
    "boomerang", N_ ("Boomerang"),
    N_ ("Curves back, to hit a tank behind its cover. Aim well beyond."),
    .price = 125, .loadout = 1, .radius = 52, .damage = 36, .curve = 110,
  },
  [SOW_ITEM_LEECH] = {
    "leech", N_ ("Leech"),
    N_ ("Gives you the health that it takes. Save it until you are hurt."),
    .price = 150, .loadout = 1, .radius = 50, .damage = 22, .earth = SOW_EARTH_LEAVE,
    .traits = SOW_TRAIT_DRAINING,
  },
  [SOW_ITEM_TELEPORT] = {
    "teleport", N_ ("Teleport"),
    N_ ("Takes your tank to where it lands. For when they have your range."),
    .price = 100, .loadout = 1, .radius = 30, .earth = SOW_EARTH_LEAVE, .traits = SOW_TRAIT_MOVING,
  },
  [SOW_ITEM_DIVER] = {
    "diver", N_ ("Dive Bomb"),
    N_ ("Drops straight down as it passes over an opponent. Aim too far."),
    .price = 125, .loadout = 1, .radius = 30, .damage = 22,
  },
  [SOW_ITEM_HOPPER] = {
    "hopper", N_ ("Hopper"),
    N_ ("Blows up three times, hopping on in between. Aim a little short."),
    .price = 250, .loadout = 1, .radius = 46, .damage = 20, .blasts = 3,
  },
  [SOW_ITEM_SHIELD] = {
    "shield", N_ ("Shield"),
    N_ ("Raise it before you fire. It takes damage for you until your next turn."),
    .price = 250, .loadout = 1,
  },
  [SOW_ITEM_PARACHUTE] = {
    "parachute", N_ ("Parachute"),
    N_ ("Opens by itself when a fall would hurt."),
    .price = 100, .loadout = 1,
  },
  [SOW_ITEM_REPAIR] = {
    "repair", N_ ("Repair Kit"),
    N_ ("Gives you back some health, and costs no turn."),
    .price = 400, .loadout = 1,
  },
  [SOW_ITEM_DEFLECTOR] = {
    "deflector", N_ ("Deflector"),
    N_ ("Throws back the next shell that would hit you. Near misses still hurt."),
    .price = 300, .loadout = 1,
  },
  [SOW_ITEM_JUMP] = {
    "jump", N_ ("Jump"),
    N_ ("Leaps over anything, and costs no turn. For a pit, or a mine beside you."),
    .price = 150, .loadout = 1,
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

gboolean
sow_item_has_trait (SowItem item, SowTraits trait)
{
  return (sow_item_get_info (item)->traits & trait) != 0;
}

void
sow_stock_write (const int stock[SOW_N_ITEMS], GVariantBuilder *object, const char *key)
{
  GVariantBuilder counts = SOW_DATA_OBJECT_INIT;

  for (guint item = 0; item < SOW_N_ITEMS; item++)
    if (stock[item] != 0)
      sow_data_add_int (&counts, items[item].id, stock[item]);
  sow_data_add (object, key, g_variant_builder_end (&counts));
}

void
sow_stock_read (int stock[SOW_N_ITEMS], SowReader *reader, const char *key)
{
  g_auto (SowReader) counts = sow_reader_open_member (reader, key);

  for (guint item = 0; item < SOW_N_ITEMS; item++)
    stock[item] = sow_reader_has (&counts, items[item].id)
                      ? sow_reader_int (&counts, items[item].id, 0, SOW_MAX_STOCK)
                      : 0;
}
