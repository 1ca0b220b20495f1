/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-variant.h"

G_BEGIN_DECLS

#define SOW_PIG_MIN_PLAYERS 1
#define SOW_PIG_MAX_PLAYERS 8
#define SOW_PIG_MIN_GOAL 2
#define SOW_PIG_MAX_GOAL 1000

/* A game of three is solved up to this goal. The memory that it takes grows with its cube. */
#define SOW_PIG_MAX_GOAL_OF_THREE 200

/* All that is chosen about a game of Pig apart from its players, as a plain value. */
typedef struct
{
  const SowPigVariant *variant;
  int goal;
  /* Points for everyone but the first player. */
  int head_start;
  /* People roll dice of their own and say what came up. Computers keep to virtual ones. */
  gboolean real_dice;
} SowPigSettings;

/* @variant to its default goal. NULL is plain Pig. */
SowPigSettings sow_pig_settings_default (const SowPigVariant *variant);

/* Refuses a goal that the variant does not allow, or a head start that reaches it. */
gboolean sow_pig_settings_check (const SowPigSettings *self, GError **error);

/* The variant, the goal and any die of one's own, as new, translated text. */
char *sow_pig_settings_describe (const SowPigSettings *self);

/* As data for a record, with the members "variant", "goal", "head_start" and "real_dice", and those
 * of a die of one's own. The caller owns the full reference. Reading checks the settings. */
GVariant *sow_pig_settings_to_data (const SowPigSettings *self);
gboolean sow_pig_settings_from_data (SowPigSettings *self, GVariant *data, GError **error);

G_END_DECLS
