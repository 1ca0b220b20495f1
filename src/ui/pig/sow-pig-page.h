/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-game-page.h"

G_BEGIN_DECLS

/* The page on which Pig is played. It adds the action "game.review". */
#define SOW_TYPE_PIG_PAGE (sow_pig_page_get_type ())
G_DECLARE_FINAL_TYPE (SowPigPage, sow_pig_page, SOW, PIG_PAGE, SowGamePage)

G_END_DECLS
