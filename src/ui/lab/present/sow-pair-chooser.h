/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Two drop-downs that choose two different entries, at first the first two.
 *
 * Signal: "changed", when someone has chosen another pair. */
#define SOW_TYPE_PAIR_CHOOSER (sow_pair_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SowPairChooser, sow_pair_chooser, SOW, PAIR_CHOOSER, GtkBox)

/* Keeps a reference to two or more @names. The pair stays if both are still in the list. */
void sow_pair_chooser_set_names (SowPairChooser *self, GtkStringList *names);

/* The place in the list of the entry on @side, which is 0 or 1. */
guint sow_pair_chooser_get (SowPairChooser *self, guint side);
void sow_pair_chooser_set_pair (SowPairChooser *self, guint first, guint second);

G_END_DECLS
