/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The countries that a Battle can be fought in. */
typedef enum
{
  SOW_LANDSCAPE_FARM,
  SOW_LANDSCAPE_DESERT,
  SOW_LANDSCAPE_SNOW,
  SOW_LANDSCAPE_VOLCANO,
  SOW_LANDSCAPE_MOON,
  SOW_LANDSCAPE_COAST,
  SOW_N_LANDSCAPES
} SowLandscapeKind;

/* What fills the lowest parts of the ground. */
typedef enum
{
  SOW_FLOOD_NONE,
  SOW_FLOOD_WATER,
  SOW_FLOOD_LAVA,
} SowFlood;

/* What a landscape changes in play. How it looks is up to the window. The title and the description
 * are marked with N_(). */
typedef struct
{
  const char *id;
  const char *title;
  const char *description;
  /* Percentages of the usual gravity, opening wind, and friction of the ground. */
  int gravity;
  int wind;
  int grip;
  SowFlood flood;
  /* The health that a tank loses by sinking into the flood, and for each shot fired from it. */
  int flood_damage;
} SowLandscapeInfo;

/* The result is static. */
const SowLandscapeInfo *sow_landscape_get_info (SowLandscapeKind kind);

G_END_DECLS
