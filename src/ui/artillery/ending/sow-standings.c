/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/ending/sow-standings.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-score-line.h"
#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/ending/sow-awards.h"
#include "ui/artillery/ending/sow-score-table.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-widgets.h"

#define MEDAL_SIZE 28

struct _SowStandings
{
  AdwBin parent_instance;

  GtkOrientable *card;
  GtkLabel *heading_label;
  SowArtView *picture;
  GtkLabel *winner_label;
  GtkWidget *tie_label;
  SowScoreLine *tally;
  GtkWidget *next_button;
  GtkWidget *end_buttons;
  GtkWidget *again_button;
  GtkGrid *table;
  GtkGrid *awards;
  GtkWidget *best_box;
  GtkLabel *best_label;
};

G_DEFINE_FINAL_TYPE (SowStandings, sow_standings, ADW_TYPE_BIN)

static void
clear_grid (GtkGrid *grid)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (grid))) != NULL)
    gtk_grid_remove (grid, child);
}

static const char *
get_name (SowWorld *world, guint seat)
{
  return sow_player_get_name (sow_game_get_player (SOW_GAME (world), seat));
}

static GtkLabel *
add_award_line (GtkGrid *grid, int row, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 26, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (grid, label, 1, row, 1, 1);

  return GTK_LABEL (label);
}

/* They stand in pairs, unless the card is narrow. */
static void
arrange_awards (SowStandings *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->awards));
  int n_columns = gtk_orientable_get_orientation (self->card) == GTK_ORIENTATION_VERTICAL ? 1 : 2;
  GtkWidget *award = gtk_widget_get_first_child (GTK_WIDGET (self->awards));

  for (int i = 0; award != NULL; award = gtk_widget_get_next_sibling (award), i++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, award), "column", i % n_columns,
                  "row", i / n_columns, NULL);
}

static void
fill_awards (SowStandings *self, SowWorld *world)
{
  SowAward awards[SOW_MAX_AWARDS];
  guint n_awards = sow_awards_choose (world, awards);

  for (guint i = 0; i < n_awards; i++)
    {
      GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 4, NULL);

      gtk_grid_attach (grid, sow_art_view_new ("artillery/art/medal", MEDAL_SIZE, MEDAL_SIZE), 0, 0,
                       1, 2);
      sow_label_printf (add_award_line (grid, 0, "caption-heading"), "%s · %s", awards[i].title,
                        get_name (world, awards[i].seat));
      sow_label_printf (add_award_line (grid, 1, "caption"), "%s: %d", awards[i].caption,
                        awards[i].figure);
      gtk_grid_attach (self->awards, GTK_WIDGET (grid), 0, 0, 1, 1);
    }

  arrange_awards (self);
}

static void
show_best_shot (SowStandings *self, SowWorld *world)
{
  const SowBestShot *best = &sow_world_get_figures (world)->best_shot;

  if (sow_position_get_rules (sow_world_get_position (world))->blast_damage)
    /* Translators: a player's name, a weapon, the damage and a distance. */
    sow_label_printf (self->best_label, _ ("Best shot: %s’s %s did %d damage from %d away."),
                      get_name (world, best->seat), _ (sow_item_get_info (best->weapon)->title),
                      best->damage, (int) best->distance);
  else
    {
      SowAim aim = sow_world_get_last_shot (world, best->seat)->move.aim;
      g_autofree char *angle = sow_word_angle (aim.angle);

      /* Translators: the angle comes with its degree sign. */
      sow_label_printf (self->best_label, _ ("The winning shot: angle %s, velocity %.0f."), angle,
                        aim.velocity);
    }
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

static void
show_verdict (SowStandings *self, SowWorld *world, gboolean over)
{
  const SowPosition *position = sow_world_get_position (world);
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
  g_type_ensure (SOW_TYPE_SCORE_LINE);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/ending/sow-standings.ui");
  gtk_widget_class_bind_template_child (widget_class, SowStandings, card);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, heading_label);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, picture);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, winner_label);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, tie_label);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, tally);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, next_button);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, end_buttons);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, again_button);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, table);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, awards);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, best_box);
  gtk_widget_class_bind_template_child (widget_class, SowStandings, best_label);
}

static void
sow_standings_init (SowStandings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_standings_update (SowStandings *self, SowWorld *world, const SowSeries *series)
{
  gboolean over = sow_world_get_position (world)->phase == SOW_PHASE_OVER;
  gboolean has_tally = over && series != NULL;
  gboolean has_best_shot = over && sow_world_get_figures (world)->best_shot.damage > 0;

  show_verdict (self, world, over);
  gtk_widget_set_visible (GTK_WIDGET (self->tally), has_tally);
  if (has_tally)
    sow_score_line_show (self->tally, _ ("Games won"), world, series->wins);
  gtk_widget_set_visible (self->next_button, !over);
  gtk_widget_set_visible (self->end_buttons, over);

  clear_grid (self->table);
  sow_score_table_fill (self->table, world);

  clear_grid (self->awards);
  gtk_widget_set_visible (GTK_WIDGET (self->awards), over);
  if (over)
    fill_awards (self, world);

  gtk_widget_set_visible (self->best_box, has_best_shot);
  if (has_best_shot)
    show_best_shot (self, world);
}

void
sow_standings_set_narrow (SowStandings *self, gboolean narrow)
{
  gtk_orientable_set_orientation (self->card,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_grid_set_column_spacing (self->table, narrow ? 6 : 12);
  arrange_awards (self);
}

char *
sow_standings_dup_headline (SowStandings *self)
{
  return g_strjoin ("\n", gtk_label_get_text (self->heading_label),
                    gtk_label_get_text (self->winner_label), NULL);
}
