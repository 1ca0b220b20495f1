/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Sets of seats are kept as the bits of a guint. */
#define SOW_MIN_TANKS 2
#define SOW_MAX_TANKS 8

typedef enum
{
  SOW_MODE_CLASSIC,
  SOW_MODE_BATTLE,
} SowMode;

/* All that differs between the ways to play. The rules and the views read these values and do not
 * ask which mode they have, so that another mode is another row in sow-mode.c. */
typedef struct
{
  guint max_tanks;
  /* Players choose the rounds, ground, wind, gravity, sides, supply and field. If not, the mode's
   * default settings apply, and only the tanks' places can be chosen. */
  gboolean adjustable;
  /* Players' teams count. */
  gboolean teams;
  /* Two tanks face each other. If not, every tank faces the middle of the field. */
  gboolean duel;
  int max_angle;
  /* How far a tank can drive in a round. */
  int fuel;
  /* The most that a tank carries of each item. At 0 there are only plain shells. */
  int max_stock;
  /* Blasts dig the ground and take health from every tank in reach, and a shell can hit the tank
   * that fired it. If not, a direct hit on an opponent destroys it and nothing else does harm. */
  gboolean blast_damage;
  gboolean sudden_death;
  /* A shell that leaves through an open side explodes there. If not, it is lost. */
  gboolean explodes_at_sides;
  /* For how many steps an explosion is shown. */
  int explosion_steps;
} SowModeRules;

/* The result is static. */
const SowModeRules *sow_mode_get_rules (SowMode mode);

G_END_DECLS
