/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Works out chances from a guess at them. It returns FALSE to give up. */
typedef gboolean (*SowPigPassFunc) (const double *guess, double *result, gpointer user_data);

/* Looks for @n_chances that @pass changes by no more than @tolerance, starting from @guess, which
 * it overwrites. If it returns TRUE, the last pass was made with them. */
gboolean sow_pig_find_fixed_point (SowPigPassFunc pass,
                                   gpointer user_data,
                                   double *guess,
                                   guint n_chances,
                                   double tolerance);

/* The same for a linear @pass, which must allow @guess and @result to be one array. It finds the
 * chances to within 1e-9, or returns FALSE. @guess starts as an extreme: each is 0 or 1. */
gboolean sow_pig_find_exact_fixed_point (SowPigPassFunc pass,
                                         gpointer user_data,
                                         double *guess,
                                         guint n_chances,
                                         guint n_players);

G_END_DECLS
