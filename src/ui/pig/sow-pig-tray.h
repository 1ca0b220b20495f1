/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* The green dice tray in the middle of the page: whose turn it is, the mascot, the dice and the
 * turn total. It holds the focus during play, and tells of each move by sound and to screen
 * readers. */
#define SOW_TYPE_PIG_TRAY (sow_pig_tray_get_type ())
G_DECLARE_FINAL_TYPE (SowPigTray, sow_pig_tray, SOW, PIG_TRAY, GtkWidget)

/* Shows @game from now on, and keeps a reference to it. */
void sow_pig_tray_set_game (SowPigTray *self, SowPigGame *game);

G_END_DECLS
