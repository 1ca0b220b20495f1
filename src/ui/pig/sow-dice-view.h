/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* The big dice, which tumble as a roll plays out. With the property "whole-turn" it is instead a
 * row of small ones: every roll of the latest turn. */
#define SOW_TYPE_DICE_VIEW (sow_dice_view_get_type ())
G_DECLARE_FINAL_TYPE (SowDiceView, sow_dice_view, SOW, DICE_VIEW, GtkDrawingArea)

/* Shows @game from now on, and keeps a reference to it. */
void sow_dice_view_set_game (SowDiceView *self, SowPigGame *game);

G_END_DECLS
