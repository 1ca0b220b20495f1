/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-undo-toast.h"

#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"

#define UNDO_KEY "sow-undo"

static void
undo_free (gpointer data)
{
  SowDiskTask *undo = data;

  g_variant_unref (undo->arguments);
  g_free (undo);
}

static void
on_undo_clicked (AdwToast *toast, GtkWidget *widget)
{
  sow_disk_task_run (widget, g_object_get_data (G_OBJECT (toast), UNDO_KEY));
}

void
sow_show_undo_toast (GtkWidget *widget,
                     const char *text,
                     void (*restore) (SowDiskTask *task),
                     GVariant *arguments)
{
  AdwToast *toast = sow_undo_toast_new (text);
  SowDiskTask *undo = g_new (SowDiskTask, 1);

  *undo = (SowDiskTask){ restore, NULL, _ ("Could Not Undo"), g_variant_ref_sink (arguments) };
  g_object_set_data_full (G_OBJECT (toast), UNDO_KEY, undo, undo_free);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo_clicked), widget, 0);

  sow_show_toast (widget, toast);
  sow_announce (widget, text);
}
