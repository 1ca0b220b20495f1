/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-opponent-list.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"

#define N_UNFOLDED 4

static guint
get_count (SowTable *table, guint row, const char *key)
{
  return sow_table_get_number (table, row, sow_table_find_column (table, key));
}

static GtkWidget *
create_row (SowTable *table, guint index)
{
  const char *name = sow_table_get_text (table, index, sow_table_find_column (table, "opponent"));
  const char *game = sow_table_get_text (table, index, sow_table_find_column (table, "game"));
  guint n_games = get_count (table, index, "games");
  g_autofree char *games =
      /* Translators: %s is "Pig" or "Artillery". */
      g_strdup_printf (ngettext ("%s, %u game", "%s, %u games", n_games), game, n_games);
  g_autofree char *score =
      /* Translators: numbers of games against one opponent. Keep it short. */
      g_strdup_printf (_ ("Won %u, lost %u"), get_count (table, index, "wins"),
                       get_count (table, index, "losses"));
  g_autofree char *label = g_strjoin (", ", name, games, score, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", name, "subtitle", games, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_label_new (score));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  sow_set_accessible_label (row, label);

  return row;
}

void
sow_opponent_list_fill (GtkListBox *list, SowTable *opponents)
{
  guint n_rows = sow_table_get_n_rows (opponents);
  guint n_unfolded = n_rows > N_UNFOLDED + 1 ? N_UNFOLDED : n_rows;
  GtkListBoxRow *stale;
  GtkWidget *rest;

  while ((stale = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (stale));

  for (guint i = 0; i < n_unfolded; i++)
    gtk_list_box_append (list, create_row (opponents, i));

  if (n_unfolded == n_rows)
    return;

  rest = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("More Opponents"), NULL);
  for (guint i = n_unfolded; i < n_rows; i++)
    adw_expander_row_add_row (ADW_EXPANDER_ROW (rest), create_row (opponents, i));
  gtk_list_box_append (list, rest);
}
