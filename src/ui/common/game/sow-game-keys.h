/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @keyval is in lower case, and is a Latin letter or a digit for those keys in every keyboard
 * layout. @repeat tells the keyboard's auto-repeat from a fresh press. Returns whether the key was
 * used. */
typedef gboolean (*SowKeyPressedFunc) (GtkWidget *widget,
                                       guint keyval,
                                       GdkModifierType state,
                                       gboolean repeat);
typedef void (*SowKeyReleasedFunc) (GtkWidget *widget, guint keyval);

/* Gives @widget, while it is shown, its window's keys wherever the focus is, except in a text
 * entry or a popover and except with Ctrl, Alt or Super. Every press gets its release, even if
 * the window loses the focus or the widget is hidden while the key is down. @released may be NULL.
 */
void sow_game_keys_attach (GtkWidget *widget,
                           SowKeyPressedFunc pressed,
                           SowKeyReleasedFunc released);

/* Makes the application's accelerators work in @window under a layout that lacks their letter, or
 * that needs Shift for their digit. */
void sow_window_translate_accels (GtkWindow *window);

G_END_DECLS
