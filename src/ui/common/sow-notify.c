/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-notify.h"

#include <glib/gi18n.h>

#define ANNOUNCEMENT_KEY "sow-announcement"
#define TOASTS_KEY "sow-toasts"
#define UNDOES_KEY "sow-undoes"
#define UNDO_SECONDS 15

typedef struct
{
  char *text;
  GWeakRef speaker;
} Announcement;

static void
announcement_free (gpointer data)
{
  Announcement *announcement = data;

  g_weak_ref_clear (&announcement->speaker);
  g_free (announcement->text);
  g_free (announcement);
}

AdwToast *
sow_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

AdwToast *
sow_undo_toast_new (const char *text)
{
  AdwToast *toast = sow_toast_new (text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_object_set_data (G_OBJECT (toast), UNDOES_KEY, GINT_TO_POINTER (TRUE));

  return toast;
}

/* libadwaita 1.2 gives a toast's last button an icon and no name. */
static void
name_close_buttons (GListModel *children, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWidget) toast = g_list_model_get_item (children, i);
      GtkWidget *button = gtk_widget_get_last_child (toast);

      if (GTK_IS_BUTTON (button))
        sow_set_accessible_label (button, _ ("Dismiss"));
    }
}

static gboolean
undo_last (GtkWidget *overlay, GVariant *arguments, gpointer undo_toasts)
{
  guint n_toasts = g_list_model_get_n_items (undo_toasts);
  g_autoptr (AdwToast) toast =
      n_toasts > 0 ? g_list_model_get_item (undo_toasts, n_toasts - 1) : NULL;

  if (toast == NULL)
    return FALSE;

  adw_toast_dismiss (toast);
  g_signal_emit_by_name (toast, "button-clicked");
  return TRUE;
}

static void
forget_toast (GListStore *undo_toasts, AdwToast *toast)
{
  guint position;

  if (g_list_store_find (undo_toasts, toast, &position))
    g_list_store_remove (undo_toasts, position);
}

static void
prepare_overlay (GtkWidget *overlay)
{
  GListModel *children = gtk_widget_observe_children (overlay);
  GListStore *undo_toasts = g_list_store_new (ADW_TYPE_TOAST);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_signal_connect (children, "items-changed", G_CALLBACK (name_close_buttons), NULL);
  g_object_set_data_full (G_OBJECT (overlay), TOASTS_KEY, children, g_object_unref);
  g_object_set_data_full (G_OBJECT (overlay), UNDOES_KEY, undo_toasts, g_object_unref);

  /* Unlike an accelerator, this leaves the key to an entry that has the focus. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_z, GDK_CONTROL_MASK),
                        gtk_callback_action_new (undo_last, undo_toasts, NULL)));
  gtk_widget_add_controller (overlay, keys);
}

void
sow_show_toast (GtkWidget *widget, AdwToast *toast)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  g_return_if_fail (overlay != NULL);

  if (g_object_get_data (G_OBJECT (overlay), TOASTS_KEY) == NULL)
    prepare_overlay (overlay);

  if (g_object_get_data (G_OBJECT (toast), UNDOES_KEY) != NULL)
    {
      GListStore *undo_toasts = g_object_get_data (G_OBJECT (overlay), UNDOES_KEY);

      g_list_store_append (undo_toasts, toast);
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), undo_toasts,
                               G_CONNECT_SWAPPED);
    }

  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

void
sow_show_error (GtkWidget *widget, const char *heading, const char *cause)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", cause, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  /* Not the dialog's own body, which newer GTKs measure wrongly when it holds a long path. */
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  cause, -1);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

/* GTK 4.8 has no gtk_accessible_announce(), but screen readers do say a change to the description
 * of whatever has the focus. */
void
sow_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  g_autoptr (GtkAccessible) last_speaker = NULL;
  Announcement *announcement;
  gpointer speaker;

  if (root == NULL)
    return;

  /* Clearing the last one also makes the same words, said twice, count as a change. */
  announcement = g_object_get_data (G_OBJECT (root), ANNOUNCEMENT_KEY);
  if (announcement != NULL && (last_speaker = g_weak_ref_get (&announcement->speaker)) != NULL)
    gtk_accessible_update_property (last_speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);

  speaker = gtk_root_get_focus (root) != NULL ? (gpointer) gtk_root_get_focus (root) : root;
  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);

  announcement = g_new (Announcement, 1);
  announcement->text = g_strdup (text);
  g_weak_ref_init (&announcement->speaker, speaker);
  g_object_set_data_full (G_OBJECT (root), ANNOUNCEMENT_KEY, announcement, announcement_free);
}

const char *
sow_get_announcement (GtkWidget *widget)
{
  Announcement *announcement =
      g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), ANNOUNCEMENT_KEY);

  return announcement != NULL ? announcement->text : NULL;
}

void
sow_set_accessible_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}
