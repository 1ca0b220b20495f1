/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-undo-toast.h"

#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"

#define UNDO_KEY "sow-undo"

typedef struct
{
  SowRestoreFunc restore;
  char *key;
} Undo;

static void
undo_free (gpointer data)
{
  Undo *undo = data;

  g_free (undo->key);
  g_free (undo);
}

static void
on_undo_clicked (AdwToast *toast, GtkWidget *widget)
{
  const Undo *undo = g_object_get_data (G_OBJECT (toast), UNDO_KEY);
  g_autoptr (GError) error = NULL;

  if (!undo->restore (sow_get_database (), undo->key, &error))
    sow_show_error (widget, _ ("Could Not Undo"), error->message);
}

void
sow_show_undo_toast (GtkWidget *widget, const char *text, SowRestoreFunc restore, const char *key)
{
  AdwToast *toast = sow_undo_toast_new (text);
  Undo *undo = g_new (Undo, 1);

  *undo = (Undo){ restore, g_strdup (key) };
  g_object_set_data_full (G_OBJECT (toast), UNDO_KEY, undo, undo_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo_clicked), widget, 0);

  sow_show_toast (widget, toast);
  sow_announce (widget, text);
}
