/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* Fills the empty @grid with a row for each player of @world, the best first, and a column for each
 * figure that counts under its settings. */
void sow_score_table_fill (GtkGrid *grid, SowWorld *world);

G_END_DECLS
