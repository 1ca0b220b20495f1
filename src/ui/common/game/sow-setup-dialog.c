/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-setup-dialog.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"
#include "ui/common/sow-widgets.h"

typedef struct
{
  GtkWidget *start_button;
  GtkLabel *fault_label;
  GtkWidget *guests_bar;
  GtkLabel *guests_label;
  GtkWidget *guests_button;
  AdwBin *lead_in_bin;
  SowPlayerEditor *editor;
  AdwBin *options_bin;

  /* Unset until the dialog is loaded. */
  const SowGameInfo *info;
  guint64 seed;
  SowGame *game;
  /* NULL unless one is open. */
  SowRoom *room;
} SowSetupDialogPrivate;

enum
{
  PROP_LEAD_IN = 1,
  PROP_OPTIONS,
  PROP_GAME,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint started_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SowSetupDialog, sow_setup_dialog, ADW_TYPE_WINDOW)

static void
on_start_clicked (SowSetupDialog *self)
{
  /* Moving the focus makes a spin button take up what has been typed into it. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (sow_setup_dialog_get_game (self) == NULL)
    return;

  g_signal_emit (self, started_signal, 0, sow_setup_dialog_get_game (self));
  gtk_window_close (GTK_WINDOW (self));
}

/* Enter starts the game from any field. A spin button has no property for that in GTK 4.8. */
static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_TEXT (focus))
    gtk_text_set_activates_default (GTK_TEXT (focus), TRUE);
}

/* The names of the guests who have no seat in the game that Start would begin, as a new list. */
static GStrv
list_left_out (SowSetupDialogPrivate *priv)
{
  g_autoptr (GStrvBuilder) left_out = g_strv_builder_new ();
  g_auto (GStrv) names = sow_room_list_names (priv->room);

  for (guint i = 0; names[i] != NULL; i++)
    if (sow_players_find_person (sow_game_get_players (priv->game), names[i]) < 0)
      g_strv_builder_add (left_out, names[i]);

  return g_strv_builder_end (left_out);
}

/* While a choice is wrong the bar stays as it is, so that the fields do not move under the hand. */
static void
update_guests (SowSetupDialog *self)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (self);
  g_auto (GStrv) names = NULL;
  guint n_names;
  gboolean full;

  gtk_widget_set_sensitive (priv->guests_button, priv->game != NULL);
  if (priv->game == NULL)
    return;

  names = list_left_out (priv);
  n_names = g_strv_length (names);
  full = sow_game_get_n_players (priv->game) == priv->info->max_players;
  if (n_names == 1)
    sow_label_printf (priv->guests_label, _ ("%s is in the room, but has no seat"), names[0]);
  else
    sow_label_printf (priv->guests_label,
                      ngettext ("%u person in the room has no seat",
                                "%u people in the room have no seat", n_names),
                      n_names);
  gtk_widget_set_visible (priv->guests_button, !full);
  gtk_widget_set_visible (priv->guests_bar, n_names > 0);
}

static void
queue_guests (SowSetupDialog *self)
{
  sow_widget_queue_update (self, G_CALLBACK (update_guests));
}

static void
on_add_guests (SowSetupDialog *self)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (self);
  g_auto (GStrv) names = priv->game != NULL ? list_left_out (priv) : NULL;

  if (names != NULL)
    SOW_SETUP_DIALOG_GET_CLASS (self)->add_people (self, names);
  gtk_window_set_focus (GTK_WINDOW (self), priv->start_button);
}

/* A guest who is alone plays against one of @players, and a computer if there is one. */
static void
add_opponent (SowPlayerEditor *editor, GListModel *players, const char *guest)
{
  g_autoptr (SowPlayer) opponent = NULL;

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      if (!sow_text_alike (sow_player_get_name (player), guest) &&
          (opponent == NULL || sow_player_get_strategy (opponent) == NULL))
        g_set_object (&opponent, player);
    }

  if (opponent != NULL)
    sow_player_editor_add (editor, sow_player_get_name (opponent),
                           sow_player_get_strategy (opponent));
}

static void
sow_setup_dialog_real_add_people (SowSetupDialog *self, GStrv names)
{
  for (guint i = 0; names[i] != NULL; i++)
    sow_player_editor_add (sow_setup_dialog_get_editor (self), names[i], NULL);
}

static void
sow_setup_dialog_real_load_players (SowSetupDialog *self, GListModel *players)
{
  SowPlayerEditor *editor = sow_setup_dialog_get_editor (self);

  sow_player_editor_set_players (editor, players);
  gtk_widget_show (GTK_WIDGET (editor));
}

/* The editor shows its own faults, so this sets no error. */
static GListStore *
sow_setup_dialog_real_save_players (SowSetupDialog *self, GError **error)
{
  SowPlayerEditor *editor = sow_setup_dialog_get_editor (self);

  return sow_player_editor_has_fault (editor) ? NULL : sow_player_editor_dup_players (editor);
}

static void
sow_setup_dialog_dispose (GObject *object)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (SOW_SETUP_DIALOG (object));

  priv->info = NULL;
  g_clear_object (&priv->game);
  g_clear_object (&priv->room);

  G_OBJECT_CLASS (sow_setup_dialog_parent_class)->dispose (object);
}

static void
sow_setup_dialog_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, sow_setup_dialog_get_game (SOW_SETUP_DIALOG (object)));
}

static void
sow_setup_dialog_set_property (GObject *object,
                               guint prop_id,
                               const GValue *value,
                               GParamSpec *pspec)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (SOW_SETUP_DIALOG (object));
  AdwBin *bin = prop_id == PROP_LEAD_IN ? priv->lead_in_bin : priv->options_bin;

  adw_bin_set_child (bin, g_value_get_object (value));
  gtk_widget_set_visible (GTK_WIDGET (bin), TRUE);
}

static void
sow_setup_dialog_class_init (SowSetupDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = sow_setup_dialog_dispose;
  object_class->get_property = sow_setup_dialog_get_property;
  object_class->set_property = sow_setup_dialog_set_property;
  klass->load_players = sow_setup_dialog_real_load_players;
  klass->save_players = sow_setup_dialog_real_save_players;
  klass->add_people = sow_setup_dialog_real_add_people;

  properties[PROP_LEAD_IN] = g_param_spec_object ("lead-in", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_OPTIONS] = g_param_spec_object ("options", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, SOW_TYPE_GAME,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  started_signal = g_signal_new ("started", SOW_TYPE_SETUP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, SOW_TYPE_GAME);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SOW_TYPE_PLAYER_EDITOR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/game/sow-setup-dialog.ui");
  gtk_widget_class_bind_template_child_private (widget_class, SowSetupDialog, start_button);
  gtk_widget_class_bind_template_child_private (widget_class, SowSetupDialog, fault_label);
  gtk_widget_class_bind_template_child_private (widget_class, SowSetupDialog, guests_bar);
  gtk_widget_class_bind_template_child_private (widget_class, SowSetupDialog, guests_label);
  gtk_widget_class_bind_template_child_private (widget_class, SowSetupDialog, guests_button);
  gtk_widget_class_bind_template_child_private (widget_class, SowSetupDialog, lead_in_bin);
  gtk_widget_class_bind_template_child_private (widget_class, SowSetupDialog, editor);
  gtk_widget_class_bind_template_child_private (widget_class, SowSetupDialog, options_bin);
}

static void
sow_setup_dialog_init (SowSetupDialog *self)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_hide (GTK_WIDGET (priv->editor));
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  g_signal_connect_swapped (priv->start_button, "clicked", G_CALLBACK (on_start_clicked), self);
  g_signal_connect_swapped (priv->guests_button, "clicked", G_CALLBACK (on_add_guests), self);
  g_signal_connect_swapped (priv->editor, "changed", G_CALLBACK (sow_setup_dialog_check), self);
}

void
sow_setup_dialog_load (SowSetupDialog *self, SowGame *game)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (self);
  SowRecord *record = sow_game_get_record (game);

  SOW_SETUP_DIALOG_GET_CLASS (self)->load_settings (self, sow_record_get_settings (record));
  SOW_SETUP_DIALOG_GET_CLASS (self)->load_players (self, sow_record_get_players (record));

  priv->info = sow_game_get_info (game);
  priv->seed = sow_record_get_seed (record);
  sow_setup_dialog_check (self);
  gtk_window_set_focus (GTK_WINDOW (self), priv->start_button);
}

void
sow_setup_dialog_offer_guests (SowSetupDialog *self, SowRoom *room, gboolean in_place)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (self);
  g_auto (GStrv) names = sow_room_list_names (room);

  if (in_place && names[0] != NULL && priv->game != NULL)
    {
      g_autoptr (SowGame) loaded = g_object_ref (priv->game);
      g_autoptr (GListStore) nobody = g_list_store_new (SOW_TYPE_PLAYER);

      SOW_SETUP_DIALOG_GET_CLASS (self)->load_players (self, G_LIST_MODEL (nobody));
      SOW_SETUP_DIALOG_GET_CLASS (self)->add_people (self, names);
      if (names[1] == NULL && !priv->info->has_host)
        add_opponent (priv->editor, sow_game_get_players (loaded), names[0]);

      /* Start has lost the focus while there were no players. */
      gtk_window_set_focus (GTK_WINDOW (self), priv->start_button);
    }

  priv->room = g_object_ref (room);
  g_signal_connect (self, "notify::game", G_CALLBACK (queue_guests), NULL);
  g_signal_connect_object (room, "notify::n-devices", G_CALLBACK (queue_guests), self,
                           G_CONNECT_SWAPPED);
  update_guests (self);
}

void
sow_setup_dialog_check (SowSetupDialog *self)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (self);
  g_autoptr (GListStore) players = NULL;
  g_autoptr (GError) error = NULL;

  if (priv->info == NULL)
    return;

  g_clear_object (&priv->game);
  players = SOW_SETUP_DIALOG_GET_CLASS (self)->save_players (self, &error);
  if (players != NULL)
    {
      g_autoptr (GVariant) settings = SOW_SETUP_DIALOG_GET_CLASS (self)->save_settings (self);
      g_autoptr (SowRecord) record =
          sow_record_new (priv->info->kind, G_LIST_MODEL (players), 0, settings, priv->seed);

      priv->game = sow_game_new (priv->info->get_type (), record, &error);
    }

  gtk_label_set_text (priv->fault_label, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (priv->fault_label), error != NULL);
  gtk_widget_set_sensitive (priv->start_button, priv->game != NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

SowPlayerEditor *
sow_setup_dialog_get_editor (SowSetupDialog *self)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (self);

  return priv->editor;
}

SowGame *
sow_setup_dialog_get_game (SowSetupDialog *self)
{
  SowSetupDialogPrivate *priv = sow_setup_dialog_get_instance_private (self);

  return priv->game;
}
