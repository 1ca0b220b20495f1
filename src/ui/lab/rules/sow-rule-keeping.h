/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The name under which @strategy is a kept rule, or NULL. The caller frees it. */
char *sow_find_kept_name (const char *strategy);

/* Keeps @text under @name, or deletes that rule if @text is NULL, with a toast that can undo it. */
void sow_change_kept_rule (GtkWidget *widget, const char *name, const char *text);

G_END_DECLS
