/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-item-look.h"

#define ITEM(id, image)                                                                            \
  .icon = "sprites/" image, .picture = "sprites/pictures/" id, .sound = "item-" id
#define WEAPON(id) ITEM (id, "weapon-" id)

static const SowItemLook looks[SOW_N_ITEMS] = {
  [SOW_ITEM_SHELL] = {
    .icon = "sprites/weapon-shell",
    .picture = "sprites/pictures/shell",
    .sound = "miss",
    .shell = { "sprites/shell", 13, SOW_POSE_UPRIGHT, SOW_TRAIL_SMOKE },
    .color = 0xf6f5f4,
    .launch_sound = "fire",
  },
  [SOW_ITEM_HEAVY] = {
    WEAPON ("heavy"),
    .shell = { "sprites/weapon-heavy", 28, SOW_POSE_POINTING, SOW_TRAIL_SMOKE },
    .color = 0xf66151,
    .explosion = "sprites/blasts/heavy",
    .launch_sound = "boom",
  },
  [SOW_ITEM_SPREAD] = {
    WEAPON ("spread"),
    .shell = { "sprites/dart", 18, SOW_POSE_POINTING, SOW_TRAIL_STREAK },
    .color = 0xffa348,
    .explosion = "sprites/blasts/spread",
    .launch_sound = "volley",
  },
  [SOW_ITEM_SPLITTER] = {
    WEAPON ("splitter"),
    .shell = { "sprites/weapon-splitter", 26, SOW_POSE_POINTING, SOW_TRAIL_SPARKS },
    .fragment = { "sprites/weapon-splitter", 16, SOW_POSE_POINTING, SOW_TRAIL_STREAK },
    .color = 0xc061cb,
    .explosion = "sprites/blasts/splitter",
    .launch_sound = "fire",
  },
  [SOW_ITEM_CLUSTER] = {
    WEAPON ("cluster"),
    .shell = { "sprites/weapon-cluster", 22, SOW_POSE_SPINNING, SOW_TRAIL_SMOKE },
    .fragment = { "sprites/bomblet", 12, SOW_POSE_UPRIGHT, SOW_TRAIL_STREAK },
    .color = 0x26a269,
    .explosion = "sprites/blasts/cluster",
    .launch_sound = "fire",
  },
  [SOW_ITEM_BOUNCER] = {
    WEAPON ("bouncer"),
    .shell = { "sprites/weapon-bouncer", 22, SOW_POSE_SPINNING, SOW_TRAIL_RINGS },
    .color = 0xf5c211,
    .explosion = "sprites/blasts/bouncer",
    .launch_sound = "lob",
  },
  [SOW_ITEM_ROLLER] = {
    WEAPON ("roller"),
    .shell = { "sprites/weapon-roller", 22, SOW_POSE_SPINNING, SOW_TRAIL_SPARKS },
    .color = 0x1c71d8,
    .explosion = "sprites/blasts/roller",
    .launch_sound = "lob",
  },
  [SOW_ITEM_BURROWER] = {
    WEAPON ("burrower"),
    .shell = { "sprites/weapon-burrower", 26, SOW_POSE_POINTING, SOW_TRAIL_SMOKE },
    .color = 0xcdab8f,
    .explosion = "sprites/blasts/burrower",
    .launch_sound = "fire",
  },
  [SOW_ITEM_FIRE] = {
    WEAPON ("fire"),
    .shell = { "sprites/weapon-fire", 24, SOW_POSE_UPRIGHT, SOW_TRAIL_SPARKS },
    .color = 0xff7800,
    .explosion = "sprites/weapon-fire",
    .launch_sound = "rocket",
  },
  [SOW_ITEM_BUILDER] = {
    WEAPON ("builder"),
    .shell = { "sprites/weapon-builder", 24, SOW_POSE_SPINNING, SOW_TRAIL_SPARKS },
    .color = 0x986a44,
    .explosion = "sprites/explosion-earth",
    .launch_sound = "lob",
  },
  [SOW_ITEM_REMOVER] = {
    WEAPON ("remover"),
    .shell = { "sprites/weapon-remover", 26, SOW_POSE_POINTING, SOW_TRAIL_RINGS },
    .color = 0x1fa9a0,
    .explosion = "sprites/explosion-void",
    .launch_sound = "lob",
  },
  [SOW_ITEM_AIR_STRIKE] = {
    WEAPON ("air-strike"),
    .shell = { "sprites/flare", 24, SOW_POSE_SPINNING, SOW_TRAIL_SMOKE },
    .fragment = { "sprites/weapon-shell", 20, SOW_POSE_POINTING, SOW_TRAIL_STREAK },
    .color = 0xed333b,
    .explosion = "sprites/blasts/air-strike",
    .launch_sound = "rocket",
  },
  [SOW_ITEM_TRACER] = {
    WEAPON ("tracer"),
    .shell = { "sprites/weapon-tracer", 22, SOW_POSE_POINTING, SOW_TRAIL_SMOKE },
    .color = 0xec5fa8,
    .explosion = "sprites/blasts/tracer",
    .launch_sound = "lob",
  },
  [SOW_ITEM_BEAM] = {
    WEAPON ("beam"),
    .shell = { "sprites/blasts/beam", 30, SOW_POSE_SPINNING, SOW_TRAIL_STREAK },
    .color = 0x22d3e8,
    .explosion = "sprites/blasts/beam",
    .launch_sound = "zap",
  },
  [SOW_ITEM_HOMING] = {
    WEAPON ("homing"),
    .shell = { "sprites/weapon-homing", 30, SOW_POSE_POINTING, SOW_TRAIL_SMOKE },
    .color = 0xffbe6f,
    .explosion = "sprites/blasts/homing",
    .launch_sound = "rocket",
  },
  [SOW_ITEM_NUKE] = {
    WEAPON ("nuke"),
    .shell = { "sprites/weapon-nuke", 36, SOW_POSE_SPINNING, SOW_TRAIL_SPARKS },
    .color = 0xf8e45c,
    .explosion = "sprites/blasts/nuke",
    .launch_sound = "boom",
  },
  [SOW_ITEM_PINPOINT] = {
    WEAPON ("pinpoint"),
    .shell = { "sprites/weapon-pinpoint", 28, SOW_POSE_POINTING, SOW_TRAIL_STREAK },
    .color = 0x33d17a,
    .explosion = "sprites/blasts/pinpoint",
    .launch_sound = "whoosh",
  },
  [SOW_ITEM_QUAKE] = {
    WEAPON ("quake"),
    .shell = { "sprites/weapon-quake", 28, SOW_POSE_UPRIGHT, SOW_TRAIL_RINGS },
    .color = 0xcdab8f,
    .explosion = "sprites/blasts/quake",
    .launch_sound = "boom",
  },
  [SOW_ITEM_SHOVE] = {
    WEAPON ("shove"),
    .shell = { "sprites/weapon-shove", 28, SOW_POSE_POINTING, SOW_TRAIL_STREAK },
    .color = 0xffffff,
    .explosion = "sprites/blasts/shove",
    .launch_sound = "whoosh",
  },
  [SOW_ITEM_HAIL] = {
    WEAPON ("hail"),
    .shell = { "sprites/weapon-hail", 26, SOW_POSE_UPRIGHT, SOW_TRAIL_SPARKS },
    .fragment = { "sprites/hailstone", 12, SOW_POSE_UPRIGHT, SOW_TRAIL_STREAK },
    .color = 0xc8e4ff,
    .explosion = "sprites/blasts/hail",
    .launch_sound = "rocket",
  },
  [SOW_ITEM_MINE] = {
    WEAPON ("mine"),
    .shell = { "sprites/weapon-mine", 26, SOW_POSE_SPINNING, SOW_TRAIL_STREAK },
    .color = 0xf5c211,
    .explosion = "sprites/blasts/mine",
    .launch_sound = "lob",
  },
  [SOW_ITEM_WALL] = {
    WEAPON ("wall"),
    .shell = { "sprites/weapon-wall", 22, SOW_POSE_SPINNING, SOW_TRAIL_SMOKE },
    .color = 0xd9694a,
    .explosion = "sprites/blasts/wall",
    .launch_sound = "lob",
  },
  [SOW_ITEM_TUNNEL] = {
    WEAPON ("tunnel"),
    .shell = { "sprites/weapon-tunnel", 30, SOW_POSE_POINTING, SOW_TRAIL_SPARKS },
    .color = 0xf5c211,
    .explosion = "sprites/blasts/tunnel",
    .launch_sound = "fire",
  },
  [SOW_ITEM_BOOMERANG] = {
    WEAPON ("boomerang"),
    .shell = { "sprites/weapon-boomerang", 28, SOW_POSE_SPINNING, SOW_TRAIL_STREAK },
    .color = 0xe5a50a,
    .explosion = "sprites/blasts/boomerang",
    .launch_sound = "whoosh",
  },
  [SOW_ITEM_LEECH] = {
    WEAPON ("leech"),
    .shell = { "sprites/weapon-leech", 24, SOW_POSE_UPRIGHT, SOW_TRAIL_SPARKS },
    .color = 0xf0569c,
    .explosion = "sprites/blasts/leech",
    .launch_sound = "lob",
  },
  [SOW_ITEM_TELEPORT] = {
    WEAPON ("teleport"),
    .shell = { "sprites/weapon-teleport", 26, SOW_POSE_SPINNING, SOW_TRAIL_RINGS },
    .color = 0xdc8add,
    .explosion = "sprites/blasts/teleport",
    .launch_sound = "zap",
  },
  [SOW_ITEM_DIVER] = {
    WEAPON ("diver"),
    .shell = { "sprites/weapon-diver", 30, SOW_POSE_POINTING, SOW_TRAIL_STREAK },
    .color = 0x62a0ea,
    .explosion = "sprites/blasts/diver",
    .launch_sound = "rocket",
  },
  [SOW_ITEM_HOPPER] = {
    WEAPON ("hopper"),
    .shell = { "sprites/weapon-hopper", 26, SOW_POSE_UPRIGHT, SOW_TRAIL_RINGS },
    .color = 0x57e389,
    .explosion = "sprites/blasts/hopper",
    .launch_sound = "lob",
  },
  [SOW_ITEM_SHIELD] = { ITEM ("shield", "shield-icon") },
  [SOW_ITEM_PARACHUTE] = { ITEM ("parachute", "parachute") },
  [SOW_ITEM_REPAIR] = { ITEM ("repair", "repair") },
  [SOW_ITEM_DEFLECTOR] = { ITEM ("deflector", "deflector") },
  [SOW_ITEM_JUMP] = { ITEM ("jump", "jump") },
};

const SowItemLook *
sow_item_get_look (SowItem item)
{
  g_return_val_if_fail (item < SOW_N_ITEMS, NULL);

  return &looks[item];
}
