/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-player-editor.h"

#include <glib/gi18n.h>

#include "core/sow-color.h"
#include "ui/common/game/sow-player-row.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

struct _SowPlayerEditor
{
  AdwBin parent_instance;

  GtkWidget *add_button;
  GtkListBox *list;

  SowPlayerOffer offer;
  GListModel *saved_players;

  /* Everyone, and those for whom the game has room. */
  GListStore *players;
  GtkSliceListModel *seated;
  gboolean has_fault;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowPlayerEditor, sow_player_editor, ADW_TYPE_BIN)

static guint
count_seated (SowPlayerEditor *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->seated));
}

static void
update (SowPlayerEditor *self)
{
  GtkListBoxRow *row;

  self->has_fault = FALSE;
  for (int seat = 0; (row = gtk_list_box_get_row_at_index (self->list, seat)) != NULL; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (G_LIST_MODEL (self->players), seat);
      const char *strategy = sow_player_get_strategy (player);
      g_autoptr (GError) error = NULL;

      if (!sow_players_check_seat (G_LIST_MODEL (self->players), seat, &error) ||
          (strategy != NULL && !self->offer.game->get_catalog ()->check (strategy, NULL)))
        self->has_fault = TRUE;
      sow_player_row_update (SOW_PLAYER_ROW (row), seat, count_seated (self),
                             error != NULL ? error->message : NULL);
    }

  gtk_widget_set_visible (self->add_button,
                          self->offer.max_players > self->offer.game->min_players);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "players.add",
                                 count_seated (self) < self->offer.max_players);
  g_signal_emit (self, changed_signal, 0);
}

/* A colour that nobody but @except has. There are as many colours as seats. */
static guint
find_free_color (SowPlayerEditor *self, SowPlayer *except)
{
  guint taken = 0;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->players)); i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (G_LIST_MODEL (self->players), i);

      if (player != except)
        taken |= 1U << sow_player_get_color (player);
    }

  return g_bit_nth_lsf (~taken, -1);
}

/* Whoever had the colour gives way, so that no two players look alike. */
static void
on_color_changed (SowPlayerEditor *self, GParamSpec *pspec, SowPlayer *player)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->players)); i++)
    {
      g_autoptr (SowPlayer) other = g_list_model_get_item (G_LIST_MODEL (self->players), i);

      if (other != player && sow_player_get_color (other) == sow_player_get_color (player))
        g_object_set (other, "color", find_free_color (self, other), NULL);
    }
}

static void
append_player (SowPlayerEditor *self, SowPlayer *player)
{
  g_list_store_append (self->players, player);
  g_signal_connect_object (player, "notify::color", G_CALLBACK (on_color_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (player, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
update_and_focus (SowPlayerEditor *self, guint seat)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, seat);

  update (self);
  sow_player_row_focus_name (SOW_PLAYER_ROW (row));
  sow_widget_scroll_into_view (GTK_WIDGET (row));
}

static void
add_player (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowPlayerEditor *self = SOW_PLAYER_EDITOR (widget);
  guint seat = count_seated (self);
  g_autoptr (SowPlayer) player = sow_player_new ("", find_free_color (self, NULL), NULL);

  append_player (self, player);
  for (guint number = seat + 1; !sow_players_check_seat (G_LIST_MODEL (self->players), seat, NULL);
       number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Player %u"), number);

      g_object_set (player, "name", name, NULL);
    }

  /* The row was made before the name was found. */
  g_list_model_items_changed (G_LIST_MODEL (self->players), seat, 1, 1);
  update_and_focus (self, seat);
}

static void
remove_player (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowPlayerEditor *self = SOW_PLAYER_EDITOR (widget);
  guint seat = g_variant_get_uint32 (parameter);

  g_list_store_remove (self->players, seat);
  update_and_focus (self, MIN (seat, count_seated (self) - 1));
}

static void
move_player (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowPlayerEditor *self = SOW_PLAYER_EDITOR (widget);
  guint from = g_variant_get_uint32 (parameter);
  guint to = g_str_equal (action, "players.move-up") ? from - 1 : from + 1;
  guint first = MIN (from, to);
  g_autoptr (SowPlayer) upper = g_list_model_get_item (G_LIST_MODEL (self->players), first);
  g_autoptr (SowPlayer) lower = g_list_model_get_item (G_LIST_MODEL (self->players), first + 1);

  g_list_store_splice (self->players, first, 2, (gpointer[]){ lower, upper }, 2);
  update_and_focus (self, to);
}

static GtkWidget *
create_row (gpointer player, gpointer user_data)
{
  SowPlayerEditor *self = user_data;

  return sow_player_row_new (player, &self->offer, self->saved_players);
}

static void
sow_player_editor_finalize (GObject *object)
{
  SowPlayerEditor *self = SOW_PLAYER_EDITOR (object);

  g_object_unref (self->seated);
  g_object_unref (self->players);
  g_object_unref (self->saved_players);

  G_OBJECT_CLASS (sow_player_editor_parent_class)->finalize (object);
}

static void
sow_player_editor_class_init (SowPlayerEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_player_editor_finalize;

  changed_signal = g_signal_new ("changed", SOW_TYPE_PLAYER_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "players.add", NULL, add_player);
  gtk_widget_class_install_action (widget_class, "players.remove", "u", remove_player);
  gtk_widget_class_install_action (widget_class, "players.move-up", "u", move_player);
  gtk_widget_class_install_action (widget_class, "players.move-down", "u", move_player);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/game/sow-player-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPlayerEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerEditor, list);
}

static void
sow_player_editor_init (SowPlayerEditor *self)
{
  self->saved_players = g_object_ref (sow_saved_lists_get_players (sow_get_saved_lists ()));
  self->players = g_list_store_new (SOW_TYPE_PLAYER);
  self->seated =
      gtk_slice_list_model_new (G_LIST_MODEL (g_object_ref (self->players)), 0, SOW_MAX_PLAYERS);

  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
offers_equal (const SowPlayerOffer *a, const SowPlayerOffer *b)
{
  return a->game == b->game && a->max_players == b->max_players && a->teams == b->teams &&
         g_strcmp0 (a->aid_title, b->aid_title) == 0 &&
         g_strcmp0 (a->bonus_title, b->bonus_title) == 0 && a->max_bonus == b->max_bonus;
}

void
sow_player_editor_set_offer (SowPlayerEditor *self, const SowPlayerOffer *offer)
{
  /* A typed setting takes effect as the focus leaves it, perhaps for one of these rows. */
  if (offers_equal (&self->offer, offer))
    return;

  self->offer = *offer;
  gtk_slice_list_model_set_size (self->seated, offer->max_players);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->seated), create_row, self, NULL);
  update (self);
}

void
sow_player_editor_set_players (SowPlayerEditor *self, GListModel *players)
{
  g_autoptr (GListStore) copies = sow_players_copy (players);

  g_list_store_remove_all (self->players);
  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (G_LIST_MODEL (copies), i);

      append_player (self, player);
    }

  update (self);
}

GListStore *
sow_player_editor_dup_players (SowPlayerEditor *self)
{
  GListStore *copies = sow_players_copy (G_LIST_MODEL (self->seated));

  for (guint i = 0; i < count_seated (self); i++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (G_LIST_MODEL (copies), i);

      g_object_set (player, "team", self->offer.teams ? sow_player_get_team (player) : 0, "bonus",
                    MIN (sow_player_get_bonus (player), self->offer.max_bonus), "aided",
                    self->offer.aid_title != NULL && sow_player_get_aided (player), NULL);
    }

  return copies;
}

void
sow_player_editor_add (SowPlayerEditor *self, const char *name, const char *strategy)
{
  g_autoptr (SowPlayer) player = NULL;

  if (count_seated (self) == self->offer.max_players)
    return;

  player = sow_player_new (name, find_free_color (self, NULL), strategy);
  append_player (self, player);
  update (self);
}

gboolean
sow_player_editor_has_fault (SowPlayerEditor *self)
{
  return self->has_fault;
}
