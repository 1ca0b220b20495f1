/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* The variant, die, goal and head start that the Lab studies.
 *
 * Signal: "changed". */
#define SOW_TYPE_PIG_OPTIONS (sow_pig_options_get_type ())
G_DECLARE_FINAL_TYPE (SowPigOptions, sow_pig_options, SOW, PIG_OPTIONS, AdwPreferencesGroup)

SowPigSettings sow_pig_options_get_settings (SowPigOptions *self);

/* As a member of an object. Loading changes nothing if it is missing or wrong. */
void sow_pig_options_save (SowPigOptions *self, GVariantBuilder *object);
void sow_pig_options_load (SowPigOptions *self, GVariant *object);

/* A new reference. It is the same arena until an option changes, so the game is solved once. */
SowPigArena *sow_pig_options_dup_arena (SowPigOptions *self, GError **error);

G_END_DECLS
