/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* The variant, goal and head start that the Lab studies.
 *
 * Signal: "changed". */
#define SOW_TYPE_PIG_OPTIONS (sow_pig_options_get_type ())
G_DECLARE_FINAL_TYPE (SowPigOptions, sow_pig_options, SOW, PIG_OPTIONS, AdwPreferencesGroup)

int sow_pig_options_get_goal (SowPigOptions *self);

/* A new reference. It is the same arena until an option changes, so the game is solved once. */
SowPigArena *sow_pig_options_dup_arena (SowPigOptions *self, GError **error);

G_END_DECLS
