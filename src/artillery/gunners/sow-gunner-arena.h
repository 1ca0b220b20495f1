/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-world-settings.h"
#include "core/game/sow-arena.h"

G_BEGIN_DECLS

/* Plays matches between gunners, without a world or a record. It is a SowArena. */
#define SOW_TYPE_GUNNER_ARENA (sow_gunner_arena_get_type ())
G_DECLARE_FINAL_TYPE (SowGunnerArena, sow_gunner_arena, SOW, GUNNER_ARENA, GObject)

/* Impossible @settings are refused as it plays. */
SowArena *sow_gunner_arena_new (const SowWorldSettings *settings);

G_END_DECLS
