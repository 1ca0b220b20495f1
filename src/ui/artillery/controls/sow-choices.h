/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "artillery/match/sow-world-settings.h"

G_BEGIN_DECLS

/* Gives @chooser, a drop-down or a combo row, the titles of the values of @choice, and returns that
 * list. The chooser owns it. */
GtkStringList *sow_offer_choice (gpointer chooser, SowWorldChoice choice);

G_END_DECLS
