/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-player-row.h"

#include <glib/gi18n.h>

#include "core/sow-color.h"
#include "ui/common/game/sow-strategy-picker.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

#define SWATCHES_IN_A_ROW 4
#define N_TEAMS (SOW_MAX_TEAMS / 2)

struct _SowPlayerRow
{
  GtkListBoxRow parent_instance;

  SowAvatar *avatar;
  GtkGrid *swatch_grid;
  GtkEditable *name_entry;
  GtkMenuButton *saved_button;
  GtkListBox *saved_list;
  GtkLabel *fault_label;
  SowStrategyPicker *picker;
  GtkDropDown *team_drop_down;
  GtkWidget *handicap_box;
  GtkWidget *bonus_box;
  GtkLabel *bonus_label;
  GtkSpinButton *bonus_spin;
  GtkWidget *aid_check;

  SowPlayer *player;
  GListModel *saved_players;
  guint min_players;
  guint seat;
};

G_DEFINE_FINAL_TYPE (SowPlayerRow, sow_player_row, GTK_TYPE_LIST_BOX_ROW)

static void
on_name_changed (SowPlayerRow *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (self->name_entry));

  g_object_set (self->player, "name", g_strstrip (name), NULL);
}

static void
on_swatch_clicked (SowPlayerRow *self, GtkWidget *swatch)
{
  int column, row;

  gtk_grid_query_child (self->swatch_grid, swatch, &column, &row, NULL, NULL);
  g_object_set (self->player, "color", row * SWATCHES_IN_A_ROW + column, NULL);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (swatch)));
}

static void
on_swatches_shown (SowPlayerRow *self)
{
  for (guint color = 0; color < SOW_N_COLORS; color++)
    {
      GtkWidget *swatch = gtk_grid_get_child_at (self->swatch_grid, color % SWATCHES_IN_A_ROW,
                                                 color / SWATCHES_IN_A_ROW);
      gboolean chosen = color == sow_player_get_color (self->player);

      gtk_button_set_child (GTK_BUTTON (swatch),
                            chosen ? g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                                   "object-select-symbolic", "accessible-role",
                                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL)
                                   : NULL);
      if (chosen)
        gtk_widget_grab_focus (swatch);
    }
}

static void
on_saved_player_chosen (SowPlayerRow *self, GtkListBoxRow *row)
{
  g_autoptr (SowPlayer) saved =
      g_list_model_get_item (self->saved_players, gtk_list_box_row_get_index (row));

  gtk_menu_button_popdown (self->saved_button);
  gtk_editable_set_text (self->name_entry, sow_player_get_name (saved));
  sow_strategy_picker_set_strategy (self->picker, NULL);
  g_object_set (self->player, "color", sow_player_get_color (saved), NULL);
}

static GtkWidget *
create_saved_row (gpointer player, gpointer user_data)
{
  const char *name = sow_player_get_name (player);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  sow_set_accessible_label (row, name);
  return row;
}

/* Only on demand: a game of eight would otherwise build eight such lists. */
static void
on_saved_players_shown (SowPlayerRow *self)
{
  gtk_list_box_bind_model (self->saved_list, self->saved_players, create_saved_row, NULL, NULL);
  gtk_widget_child_focus (GTK_WIDGET (self->saved_list), GTK_DIR_TAB_FORWARD);
}

static void
pass_to_editor (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *editor_action = g_strconcat ("players", strchr (action, '.'), NULL);

  gtk_widget_activate_action (widget, editor_action, "u", SOW_PLAYER_ROW (widget)->seat);
}

static void
show_handicap (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_set_visible (SOW_PLAYER_ROW (widget)->handicap_box, TRUE);
  gtk_widget_action_set_enabled (widget, "player.handicap", FALSE);
}

static void
add_swatches (SowPlayerRow *self)
{
  for (guint color = 0; color < SOW_N_COLORS; color++)
    {
      GtkWidget *swatch =
          g_object_new (GTK_TYPE_BUTTON, "tooltip-text", sow_color_get_title (color), NULL);

      gtk_widget_add_css_class (swatch, "circular");
      gtk_widget_add_css_class (swatch, "swatch");
      sow_widget_set_player_color (swatch, color);
      sow_set_accessible_label (swatch, sow_color_get_title (color));
      g_signal_connect_swapped (swatch, "clicked", G_CALLBACK (on_swatch_clicked), self);
      gtk_grid_attach (self->swatch_grid, swatch, color % SWATCHES_IN_A_ROW,
                       color / SWATCHES_IN_A_ROW, 1, 1);
    }
}

static void
offer_teams (SowPlayerRow *self)
{
  g_autoptr (GtkStringList) teams = gtk_string_list_new ((const char *[]){ _ ("No Team"), NULL });

  for (guint team = 1; team <= MAX (N_TEAMS, sow_player_get_team (self->player)); team++)
    gtk_string_list_take (teams, g_strdup_printf (_ ("Team %u"), team));

  gtk_drop_down_set_model (self->team_drop_down, G_LIST_MODEL (teams));
  gtk_widget_set_visible (GTK_WIDGET (self->team_drop_down), TRUE);
  g_object_bind_property (self->player, "team", self->team_drop_down, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

static void
offer_handicap (SowPlayerRow *self, const SowPlayerOffer *offer)
{
  GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;

  gtk_widget_set_visible (self->bonus_box, offer->bonus_title != NULL);
  if (offer->bonus_title != NULL)
    {
      gtk_label_set_text (self->bonus_label, offer->bonus_title);
      sow_set_accessible_label (self->bonus_spin, offer->bonus_title);
      gtk_spin_button_set_range (self->bonus_spin, 0, offer->max_bonus);
      g_object_bind_property (self->player, "bonus", self->bonus_spin, "value", both_ways);
    }

  gtk_widget_set_visible (self->aid_check, offer->aid_title != NULL);
  gtk_check_button_set_label (GTK_CHECK_BUTTON (self->aid_check), offer->aid_title);
  g_object_bind_property (self->player, "aided", self->aid_check, "active", both_ways);

  if ((offer->bonus_title != NULL && sow_player_get_bonus (self->player) > 0) ||
      (offer->aid_title != NULL && sow_player_get_aided (self->player)))
    gtk_widget_activate_action (GTK_WIDGET (self), "player.handicap", NULL);
}

static void
sow_player_row_finalize (GObject *object)
{
  SowPlayerRow *self = SOW_PLAYER_ROW (object);

  g_clear_object (&self->player);
  g_clear_object (&self->saved_players);

  G_OBJECT_CLASS (sow_player_row_parent_class)->finalize (object);
}

static void
sow_player_row_class_init (SowPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_player_row_finalize;

  gtk_widget_class_install_action (widget_class, "player.move-up", NULL, pass_to_editor);
  gtk_widget_class_install_action (widget_class, "player.move-down", NULL, pass_to_editor);
  gtk_widget_class_install_action (widget_class, "player.remove", NULL, pass_to_editor);
  gtk_widget_class_install_action (widget_class, "player.handicap", NULL, show_handicap);

  g_type_ensure (SOW_TYPE_AVATAR);
  g_type_ensure (SOW_TYPE_STRATEGY_PICKER);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/game/sow-player-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, swatch_grid);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, name_entry);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, saved_button);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, saved_list);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, fault_label);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, picker);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, team_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, handicap_box);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, bonus_box);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, bonus_label);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, bonus_spin);
  gtk_widget_class_bind_template_child (widget_class, SowPlayerRow, aid_check);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_swatches_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_saved_players_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_saved_player_chosen);
}

static void
sow_player_row_init (SowPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_swatches (self);
}

GtkWidget *
sow_player_row_new (SowPlayer *player, const SowPlayerOffer *offer, GListModel *saved_players)
{
  SowPlayerRow *self = g_object_new (SOW_TYPE_PLAYER_ROW, NULL);
  g_autofree char *name = g_strdup (sow_player_get_name (player));

  self->player = g_object_ref (player);
  self->saved_players = g_object_ref (saved_players);
  self->min_players = offer->game->min_players;

  sow_avatar_set_player (self->avatar, player);
  gtk_editable_set_text (self->name_entry, name);
  gtk_widget_set_visible (GTK_WIDGET (self->saved_button),
                          g_list_model_get_n_items (saved_players) > 0);

  sow_strategy_picker_set_catalog (self->picker, offer->game->get_catalog (), SOW_PICK_FOR_TABLE);
  g_object_bind_property (player, "strategy", self->picker, "strategy",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);

  if (offer->teams)
    offer_teams (self);
  offer_handicap (self, offer);

  return GTK_WIDGET (self);
}

void
sow_player_row_update (SowPlayerRow *self, guint seat, guint n_players, const char *fault)
{
  g_autofree char *title = g_strdup_printf (_ ("Player %u"), seat + 1);
  g_autofree char *entry_title = g_strdup_printf (_ ("Name of player %u"), seat + 1);

  self->seat = seat;
  sow_set_accessible_label (self, title);
  sow_set_accessible_label (self->name_entry, entry_title);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.move-up", seat > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.move-down", seat + 1 < n_players);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.remove", n_players > self->min_players);

  gtk_label_set_text (self->fault_label, fault != NULL ? fault : "");
  gtk_widget_set_visible (GTK_WIDGET (self->fault_label), fault != NULL);
  sow_widget_toggle_class (self->name_entry, "error", fault != NULL);
}

void
sow_player_row_focus_name (SowPlayerRow *self)
{
  g_return_if_fail (SOW_IS_PLAYER_ROW (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}
