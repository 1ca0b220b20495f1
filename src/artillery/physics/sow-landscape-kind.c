/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/physics/sow-landscape-kind.h"

#include <glib/gi18n.h>

/* clang-format off */
static const SowLandscapeInfo landscapes[SOW_N_LANDSCAPES] = {
  [SOW_LANDSCAPE_FARM] = {
    "farm", N_ ("Farm"), N_ ("Green fields, and no surprises."),
    .gravity = 100, .wind = 100, .grip = 100,
  },
  [SOW_LANDSCAPE_DESERT] = {
    "desert", N_ ("Desert"), N_ ("The wind blows harder here."),
    .gravity = 100, .wind = 150, .grip = 100,
  },
  [SOW_LANDSCAPE_SNOW] = {
    "snow", N_ ("Snow"), N_ ("On ice, rollers and shoved tanks slide twice as far."),
    .gravity = 100, .wind = 100, .grip = 50,
  },
  [SOW_LANDSCAPE_VOLCANO] = {
    "volcano", N_ ("Volcano"), N_ ("Lava burns a tank in every turn that it spends there."),
    .gravity = 100, .wind = 100, .grip = 100, .flood = SOW_FLOOD_LAVA, .flood_damage = 20,
  },
  [SOW_LANDSCAPE_MOON] = {
    "moon", N_ ("Moon"), N_ ("Low gravity: shells fly twice as far."),
    .gravity = 50, .wind = 50, .grip = 100,
  },
  [SOW_LANDSCAPE_COAST] = {
    "coast", N_ ("Coast"), N_ ("A tank that sinks into the sea is lost."),
    .gravity = 100, .wind = 100, .grip = 100, .flood = SOW_FLOOD_WATER, .flood_damage = G_MAXINT,
  },
};
/* clang-format on */

const SowLandscapeInfo *
sow_landscape_get_info (SowLandscapeKind kind)
{
  g_assert (kind < SOW_N_LANDSCAPES);

  return &landscapes[kind];
}
