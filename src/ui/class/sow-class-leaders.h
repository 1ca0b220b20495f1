/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "pig/class/sow-class-game.h"

G_BEGIN_DECLS

/* The few highest scores. In a game that is scored on paper it lists instead the most that each
 * round has offered, for the class to check its sheets by. */
#define SOW_TYPE_CLASS_LEADERS (sow_class_leaders_get_type ())
G_DECLARE_FINAL_TYPE (SowClassLeaders, sow_class_leaders, SOW, CLASS_LEADERS, GtkWidget)

/* Shows @game as it is now. */
void sow_class_leaders_update (SowClassLeaders *self, SowClassGame *game);

G_END_DECLS
