/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "store/sow-database.h"

G_BEGIN_DECLS

typedef gboolean (*SowRestoreFunc) (SowDatabase *database, const char *key, GError **error);

/* Says in plain @text what has been deleted, with a button that calls @restore for @key. */
void sow_show_undo_toast (GtkWidget *widget,
                          const char *text,
                          SowRestoreFunc restore,
                          const char *key);

G_END_DECLS
