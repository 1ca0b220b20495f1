/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/ending/sow-score-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/drawing/sow-team-look.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-avatar.h"
#include "ui/common/sow-notify.h"

#define BADGE_SIZE 16

typedef enum
{
  COLUMN_ROUNDS,
  COLUMN_POINTS,
  COLUMN_DAMAGE,
  COLUMN_SHOTS,
  COLUMN_ACCURACY,
  COLUMN_EARNED,
  N_COLUMNS
} Column;

static const char *const titles[N_COLUMNS] = {
  [COLUMN_ROUNDS] = N_ ("Rounds"),
  [COLUMN_POINTS] = N_ ("Points"),
  [COLUMN_DAMAGE] = N_ ("Damage"),
  [COLUMN_SHOTS] = N_ ("Shots"),
  [COLUMN_ACCURACY] = N_ ("Accuracy"),
  /* Translators: the money that a player earned in a round. */
  [COLUMN_EARNED] = N_ ("Earned"),
};

static gboolean
has_column (const SowPosition *position, Column column)
{
  gboolean draft = sow_world_settings_is_draft (&position->settings);
  gboolean shop = position->settings.supply == SOW_SUPPLY_SHOP;
  const gboolean shown[N_COLUMNS] = {
    [COLUMN_ROUNDS] = position->settings.rounds > 1,
    [COLUMN_POINTS] = draft,
    [COLUMN_DAMAGE] = !draft && sow_position_get_rules (position)->blast_damage,
    [COLUMN_SHOTS] = !shop,
    [COLUMN_ACCURACY] = TRUE,
    [COLUMN_EARNED] = shop,
  };

  return shown[column];
}

static char *
word_figure (const SowTank *tank, Column column)
{
  const SowScore *score = &tank->score;
  const int counts[N_COLUMNS] = {
    [COLUMN_ROUNDS] = score->rounds_won,
    [COLUMN_POINTS] = tank->points,
    [COLUMN_DAMAGE] = score->damage,
    [COLUMN_SHOTS] = score->shots,
  };

  if (column == COLUMN_EARNED)
    return sow_word_money (score->earned);
  if (column == COLUMN_ACCURACY)
    /* Translators: a percentage. */
    return g_strdup_printf (_ ("%d%%"), (int) round (100.0 * score->hits / MAX (score->shots, 1)));

  return g_strdup_printf ("%d", counts[column]);
}

static GtkWidget *
create_label (const char *text, float xalign, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL);

  gtk_widget_add_css_class (label, css_class);

  return label;
}

/* A screen reader gets the whole row from the player's name. */
static void
add_row (GtkGrid *grid, int row, SowWorld *world, guint seat)
{
  const SowPosition *position = sow_world_get_position (world);
  SowPlayer *player = sow_game_get_player (SOW_GAME (world), seat);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);
  GtkWidget *name = create_label (sow_player_get_name (player), 0, "body");
  g_autoptr (GString) speech = g_string_new (NULL);

  gtk_box_append (GTK_BOX (box), sow_avatar_new (player));
  gtk_box_append (GTK_BOX (box), name);
  if (position->tanks[seat].allies != 1u << seat)
    gtk_box_append (GTK_BOX (box),
                    sow_art_view_new (sow_team_get_badge (sow_player_get_team (player)), BADGE_SIZE,
                                      BADGE_SIZE));
  gtk_grid_attach (grid, box, 0, row, 1, 1);
  g_string_printf (speech, _ ("Place %d: %s."), row, sow_player_get_name (player));

  for (Column column = 0; column < N_COLUMNS; column++)
    if (has_column (position, column))
      {
        g_autofree char *figure = word_figure (&position->tanks[seat], column);

        gtk_grid_attach (grid, create_label (figure, 1, "numeric"), 1 + column, row, 1, 1);
        g_string_append_printf (speech, " %s: %s.", _ (titles[column]), figure);
      }

  sow_set_accessible_label (name, speech->str);
}

void
sow_score_table_fill (GtkGrid *grid, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);
  guint seats[SOW_MAX_TANKS];

  gtk_grid_attach (grid, create_label (_ ("Player"), 0, "caption-heading"), 0, 0, 1, 1);
  for (Column column = 0; column < N_COLUMNS; column++)
    if (has_column (position, column))
      gtk_grid_attach (grid, create_label (_ (titles[column]), 1, "caption-heading"), 1 + column, 0,
                       1, 1);

  sow_position_rank (position, seats);
  for (guint i = 0; i < position->n_tanks; i++)
    add_row (grid, i + 1, world, seats[i]);
}
