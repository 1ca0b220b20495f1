/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-standings.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/artillery/controls/sow-wording.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

enum
{
  COLUMN_PLAYER,
  COLUMN_ROUNDS,
  COLUMN_DAMAGE,
  COLUMN_ACCURACY,
};

struct _SowStandings
{
  AdwBin parent_instance;

  SowArtView *picture;
  GtkLabel *heading_label;
  GtkLabel *winner_label;
  GtkWidget *tie_label;
  GtkWidget *table_window;
  GtkGrid *table;
  GtkWidget *next_button;
  GtkWidget *end_buttons;
  GtkWidget *again_button;
};

G_DEFINE_FINAL_TYPE (SowStandings, sow_standings, ADW_TYPE_BIN)

static GtkLabel *
add_figure (SowStandings *self, int column, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, "numeric");
  gtk_grid_attach (self->table, label, column, row, 1, 1);

  return GTK_LABEL (label);
}

static void
add_row (SowStandings *self, int row, SowPlayer *player, const SowScore *score)
{
  const char *name = sow_player_get_name (player);
  int accuracy = score->shots > 0 ? (int) round (100.0 * score->hits / score->shots) : 0;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", 24, NULL);
  g_autofree char *summary =
      g_strdup_printf (_ ("Place %d: %s. Rounds won: %d. Damage: %d. Accuracy: %d%%."), row, name,
                       score->rounds_won, score->damage, accuracy);

  gtk_box_append (GTK_BOX (box), sow_avatar_new (player));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
  sow_set_accessible_label (label, summary);
  if (sow_player_get_team (player) != 0)
    {
      GtkLabel *team = GTK_LABEL (gtk_label_new (NULL));

      sow_label_printf (team, "%u", sow_player_get_team (player));
      gtk_widget_add_css_class (GTK_WIDGET (team), "team");
      gtk_widget_set_valign (GTK_WIDGET (team), GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (team));
    }
  gtk_grid_attach (self->table, box, COLUMN_PLAYER, row, 1, 1);

  sow_label_printf (add_figure (self, COLUMN_ROUNDS, row), "%d", score->rounds_won);
  sow_label_printf (add_figure (self, COLUMN_DAMAGE, row), "%d", score->damage);
  /* Translators: a percentage. */
  sow_label_printf (add_figure (self, COLUMN_ACCURACY, row), _ ("%d%%"), accuracy);
}

static void
fill_table (SowStandings *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  guint seats[SOW_MAX_TANKS];

  while (gtk_grid_get_child_at (self->table, COLUMN_PLAYER, 1) != NULL)
    gtk_grid_remove_row (self->table, 1);

  sow_position_rank (position, seats);
  for (guint i = 0; i < position->n_tanks; i++)
    add_row (self, i + 1, sow_game_get_player (SOW_GAME (world), seats[i]),
             &position->tanks[seats[i]].score);
}

static gboolean
is_level_on_rounds (const SowPosition *position, guint winner)
{
  const SowTank *best = &position->tanks[winner];

  for (guint seat = 0; seat < position->n_tanks; seat++)
    if ((best->allies & 1u << seat) == 0 &&
        position->tanks[seat].score.rounds_won == best->score.rounds_won)
      return TRUE;

  return FALSE;
}

static gboolean
sow_standings_grab_focus (GtkWidget *widget)
{
  SowStandings *self = SOW_STANDINGS (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->next_button) ? self->next_button
                                                                           : self->again_button);
}

static void
sow_standings_class_init (SowStandingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sow_widget_class_delegate_focus (widget_class, sow_standings_grab_focus);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/artillery/sow-standings.ui");
  gtk_widget_class_bind_template_child (widget_class, SowStandings, picture);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, heading_label);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, winner_label);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, tie_label);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, table_window);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, table);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, next_button);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, end_buttons);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, again_button);
}

static void
sow_standings_init (SowStandings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_standings_update (SowStandings *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  gboolean over = position->phase == SOW_PHASE_OVER;
  guint winners =
      over ? sow_position_get_leaders (position) : sow_position_get_round_winners (position);
  int winner = g_bit_nth_lsf (winners, -1);
  g_autofree char *verdict = sow_word_winners (world, winners);

  if (over)
    gtk_label_set_text (self->heading_label, _ ("GAME OVER"));
  else
    sow_label_printf (self->heading_label, _ ("Round %d of %d"), position->round,
                      position->settings.rounds);
  sow_label_printf (self->winner_label, "%s", verdict);
  gtk_widget_set_visible (self->tie_label,
                          over && winner >= 0 && is_level_on_rounds (position, winner));

  if (winner >= 0)
    g_object_set (self->picture, "art", "sprites/tank-base", "color",
                  sow_player_get_color (sow_game_get_player (SOW_GAME (world), winner)), NULL);
  else
    g_object_set (self->picture, "art", "sprites/tank-wreck", "color", SOW_NO_COLOR, NULL);

  /* A long table needs the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->picture), position->n_tanks <= SOW_MAX_TANKS / 2);
  fill_table (self, world);
  gtk_widget_set_visible (self->table_window, sow_position_get_rules (position)->blast_damage);
  gtk_widget_set_visible (self->next_button, !over);
  gtk_widget_set_visible (self->end_buttons, over);
}

char *
sow_standings_dup_headline (SowStandings *self)
{
  return g_strjoin ("\n", gtk_label_get_text (self->heading_label),
                    gtk_label_get_text (self->winner_label), NULL);
}
