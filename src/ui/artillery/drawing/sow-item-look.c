/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/drawing/sow-item-look.h"

#include "artillery/physics/sow-ballistics.h"

static const SowItemLook looks[SOW_N_ITEMS] = {
  [SOW_ITEM_SHELL] = {
    .icon = "sprites/weapon-shell", .picture = "sprites/weapon-shell",
    .shell = { "shell", SOW_SHELL_SIZE + 2, SOW_POSE_UPRIGHT },
    .color = 0xf6f5f4,
  },
  [SOW_ITEM_HEAVY] = {
    .icon = "sprites/weapon-heavy", .picture = "sprites/weapon-heavy",
    .shell = { "weapon-heavy", 28 },
    .color = 0xf66151,
  },
  [SOW_ITEM_SPREAD] = {
    .icon = "sprites/weapon-spread", .picture = "sprites/weapon-spread",
    .shell = { "dart", 18 },
    .color = 0xffa348,
  },
  [SOW_ITEM_SPLITTER] = {
    .icon = "sprites/weapon-splitter", .picture = "sprites/weapon-splitter",
    .shell = { "weapon-splitter", 26 },
    .fragment = { "weapon-splitter", 16 },
    .color = 0xc061cb,
  },
  [SOW_ITEM_CLUSTER] = {
    .icon = "sprites/weapon-cluster", .picture = "sprites/weapon-cluster",
    .shell = { "weapon-cluster", 22, SOW_POSE_SPINNING },
    .fragment = { "bomblet", 12, SOW_POSE_UPRIGHT },
    .color = 0x26a269,
  },
  [SOW_ITEM_BOUNCER] = {
    .icon = "sprites/weapon-bouncer", .picture = "sprites/weapon-bouncer",
    .shell = { "weapon-bouncer", 22, SOW_POSE_SPINNING },
    .color = 0xf5c211,
  },
  [SOW_ITEM_ROLLER] = {
    .icon = "sprites/weapon-roller", .picture = "sprites/weapon-roller",
    .shell = { "weapon-roller", 22, SOW_POSE_SPINNING },
    .color = 0x1c71d8,
  },
  [SOW_ITEM_BURROWER] = {
    .icon = "sprites/weapon-burrower", .picture = "sprites/weapon-burrower",
    .shell = { "weapon-burrower", 26 },
    .color = 0xcdab8f,
  },
  [SOW_ITEM_FIRE] = {
    .icon = "sprites/weapon-fire", .picture = "sprites/weapon-fire",
    .shell = { "weapon-fire", 24, SOW_POSE_UPRIGHT },
    .color = 0xff7800,
    .explosion = "weapon-fire",
  },
  [SOW_ITEM_BUILDER] = {
    .icon = "sprites/weapon-builder", .picture = "sprites/weapon-builder",
    .shell = { "weapon-builder", 24, SOW_POSE_SPINNING },
    .color = 0x986a44,
    .explosion = "explosion-earth",
  },
  [SOW_ITEM_REMOVER] = {
    .icon = "sprites/weapon-remover", .picture = "sprites/weapon-remover",
    .shell = { "weapon-remover", 26 },
    .color = 0x1fa9a0,
    .explosion = "explosion-void",
  },
  [SOW_ITEM_AIR_STRIKE] = {
    .icon = "sprites/weapon-air-strike", .picture = "sprites/weapon-air-strike",
    .shell = { "flare", 24, SOW_POSE_SPINNING },
    .fragment = { "weapon-shell", 20 },
    .color = 0xed333b,
  },
  [SOW_ITEM_SHIELD] = { .icon = "sprites/shield-icon", .picture = "sprites/shield-icon" },
  [SOW_ITEM_PARACHUTE] = { .icon = "sprites/parachute", .picture = "sprites/parachute" },
};

const SowItemLook *
sow_item_get_look (SowItem item)
{
  g_return_val_if_fail (item < SOW_N_ITEMS, NULL);

  return &looks[looks[item].icon != NULL ? item : SOW_ITEM_SHELL];
}
