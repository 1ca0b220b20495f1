/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* A tile for every player, in as many columns as makes them largest. It fills whatever room it has,
 * and asks for more only when its tiles would be too small to read.
 *
 * Signal: "chosen" (guint seat), when a tile is clicked. */
#define SOW_TYPE_CLASS_BOARD (sow_class_board_get_type ())
G_DECLARE_FINAL_TYPE (SowClassBoard, sow_class_board, SOW, CLASS_BOARD, GtkWidget)

/* Shows @game as it is now. */
void sow_class_board_update (SowClassBoard *self, SowClassGame *game);

/* Fades all tiles but those at the guint8 @seats, and rings the one at @picked. NULL puts an end to
 * that. */
void sow_class_board_highlight (SowClassBoard *self, const GArray *seats, int picked);

G_END_DECLS
