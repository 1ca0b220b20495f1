/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "core/game/sow-game.h"

G_BEGIN_DECLS

/* Saves the stars that @game, which is a mission, earns its player as it ends. A failure is told in
 * the window of @widget. */
void sow_keep_stars_of (SowGame *game, GtkWidget *widget);

G_END_DECLS
