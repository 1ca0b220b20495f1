/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A mission's three stars, of which those that have been won are filled. */
#define SOW_TYPE_STARS (sow_stars_get_type ())
G_DECLARE_FINAL_TYPE (SowStars, sow_stars, SOW, STARS, GtkBox)

/* Shows that @n_stars have been won. Each is @size pixels across. */
void sow_stars_show (SowStars *self, int n_stars, int size);

/* "2 stars of 3", which the caller frees. */
char *sow_word_stars (int n_stars, int most);

G_END_DECLS
