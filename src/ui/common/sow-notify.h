/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A toast with plain @text, never markup. */
AdwToast *sow_toast_new (const char *text);

/* The same with an Undo button, for the caller to connect to "button-clicked". While it is shown,
 * Ctrl+Z does the same. */
AdwToast *sow_undo_toast_new (const char *text);

/* Shows @toast, which it takes over, in the nearest toast overlay above @widget. */
void sow_show_toast (GtkWidget *widget, AdwToast *toast);

/* Tells, in a dialog over @widget's window, what could not be done and why. */
void sow_show_error (GtkWidget *widget, const char *heading, const char *cause);

/* Has a screen reader say @text. */
void sow_announce (GtkWidget *widget, const char *text);

/* What was last announced in @widget's window, or NULL. */
const char *sow_get_announcement (GtkWidget *widget);

/* Gives @widget the name that a screen reader says. */
void sow_set_accessible_label (gpointer widget, const char *label);

G_END_DECLS
