/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* The finished turns of a game, the latest first. */
#define SOW_TYPE_PIG_LOG (sow_pig_log_get_type ())
G_DECLARE_FINAL_TYPE (SowPigLog, sow_pig_log, SOW, PIG_LOG, AdwBin)

/* Shows @game from now on, and keeps a reference to it. */
void sow_pig_log_set_game (SowPigLog *self, SowPigGame *game);

G_END_DECLS
