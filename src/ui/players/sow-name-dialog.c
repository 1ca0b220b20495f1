/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-name-dialog.h"

#include <glib/gi18n.h>

#include "core/game/sow-player.h"
#include "ui/common/sow-widgets.h"

struct _SowNameDialog
{
  AdwMessageDialog parent_instance;

  GtkEditable *entry;
  GtkLabel *error_label;

  char *old_name;
  /* The other saved players, and last a stand-in with the name as it is typed. */
  GListStore *players;
  SowPlayer *candidate;
};

G_DEFINE_FINAL_TYPE (SowNameDialog, sow_name_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
check_name (SowNameDialog *self)
{
  GListModel *players = G_LIST_MODEL (self->players);
  g_autoptr (GError) error = NULL;
  gboolean fit, complain;

  g_object_set (self->candidate, "name", gtk_editable_get_text (self->entry), NULL);
  fit = sow_players_check_seat (players, g_list_model_get_n_items (players) - 1, &error);
  complain = !fit && *sow_name_dialog_get_name (self) != '\0';

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept", fit);
  sow_widget_toggle_class (self->entry, "error", complain);
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), complain);
  gtk_label_set_text (self->error_label, complain ? error->message : "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->error_label), -1);
}

static void
sow_name_dialog_finalize (GObject *object)
{
  SowNameDialog *self = SOW_NAME_DIALOG (object);

  g_free (self->old_name);
  g_object_unref (self->players);
  g_object_unref (self->candidate);

  G_OBJECT_CLASS (sow_name_dialog_parent_class)->finalize (object);
}

static void
sow_name_dialog_class_init (SowNameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_name_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/players/sow-name-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SowNameDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, SowNameDialog, error_label);
  gtk_widget_class_bind_template_callback (widget_class, check_name);
}

static void
sow_name_dialog_init (SowNameDialog *self)
{
  self->players = g_list_store_new (SOW_TYPE_PLAYER);
  self->candidate = sow_player_new ("", 0, NULL);
  g_list_store_append (self->players, self->candidate);

  gtk_widget_init_template (GTK_WIDGET (self));
}

SowNameDialog *
sow_name_dialog_new (GListModel *players, const char *name)
{
  SowNameDialog *self = g_object_new (SOW_TYPE_NAME_DIALOG, NULL);

  self->old_name = g_strdup (name);
  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, i);

      if (g_strcmp0 (sow_player_get_name (player), name) != 0)
        g_list_store_insert (self->players, 0, player);
    }

  if (name != NULL)
    {
      g_object_set (self, "heading", _ ("Rename Player"), "body",
                    _ ("Their games take the new name too."), NULL);
      adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (self), "accept", _ ("_Rename"));
      gtk_editable_set_text (self->entry, name);
    }
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));

  return self;
}

const char *
sow_name_dialog_get_old_name (SowNameDialog *self)
{
  g_return_val_if_fail (SOW_IS_NAME_DIALOG (self), NULL);

  return self->old_name;
}

const char *
sow_name_dialog_get_name (SowNameDialog *self)
{
  g_return_val_if_fail (SOW_IS_NAME_DIALOG (self), NULL);

  return sow_player_get_name (self->candidate);
}
