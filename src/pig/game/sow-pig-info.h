/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game-info.h"

G_BEGIN_DECLS

/* Pig's entry in the registry of games. */
extern const SowGameInfo sow_pig_info;

G_END_DECLS
