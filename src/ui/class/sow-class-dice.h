/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* The big dice, which tumble as a roll plays out. With the property "whole-round" it is instead a
 * row of small ones: every roll of the round, with the total that it made. */
#define SOW_TYPE_CLASS_DICE (sow_class_dice_get_type ())
G_DECLARE_FINAL_TYPE (SowClassDice, sow_class_dice, SOW, CLASS_DICE, GtkWidget)

/* Shows @game from now on, and keeps a reference to it. */
void sow_class_dice_set_game (SowClassDice *self, SowClassGame *game);

G_END_DECLS
