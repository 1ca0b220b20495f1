/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* What the whole room watches: the dice, what is at stake, the round's rolls and the leaders. It
 * also makes the game's sounds, and has a screen reader say what happens.
 *
 * Property: "narrow", which leaves out the leaders. */
#define SOW_TYPE_CLASS_STAGE (sow_class_stage_get_type ())
G_DECLARE_FINAL_TYPE (SowClassStage, sow_class_stage, SOW, CLASS_STAGE, GtkWidget)

/* Shows @game from now on, and keeps a reference to it. */
void sow_class_stage_set_game (SowClassStage *self, SowClassGame *game);

G_END_DECLS
