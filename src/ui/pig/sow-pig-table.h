/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "pig/sow-pig-game.h"

G_BEGIN_DECLS

/* The felt: whose turn it is, the mascot, the dice and the turn total. It holds the focus during
 * play, and tells of each move by sound and to screen readers. */
#define SOW_TYPE_PIG_TABLE (sow_pig_table_get_type ())
G_DECLARE_FINAL_TYPE (SowPigTable, sow_pig_table, SOW, PIG_TABLE, GtkWidget)

void sow_pig_table_set_game (SowPigTable *self, SowPigGame *game);

G_END_DECLS
