/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-roster.h"

#include <glib/gi18n.h>

#include "core/sow-color.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "pig/class/sow-class-strategy.h"
#include "pig/strategy/sow-pig-catalog.h"

/* Ends the line of a pupil whose name would be read as something else. */
#define PUPIL_MARK " ="

static gboolean
is_strategy (const char *text)
{
  return sow_pig_get_catalog ()->check (text, NULL);
}

/* Whether @text begins as "hold-at:" and its like do, and so is meant as a strategy even if wrong.
 */
static gboolean
names_kind (const char *text)
{
  const char *parameter;
  guint index;

  return sow_catalog_look_up (sow_pig_get_catalog (), text, &index, &parameter, NULL);
}

static gboolean
add_strategy (GListStore *players, const char *name, const char *typed, GError **error)
{
  g_autofree char *strategy = sow_catalog_read (sow_class_get_catalog (), typed, error);

  return strategy != NULL &&
         sow_class_roster_add (players, *name != '\0' ? name : typed, strategy, error);
}

static gboolean
add_cells (GListStore *players, const char *line, GError **error)
{
  g_auto (GStrv) cells = g_strsplit (line, "\t", -1);
  g_autoptr (GString) name = g_string_new (NULL);
  const char *typed = NULL;

  for (char **cell = cells; *cell != NULL; cell++)
    {
      if (*g_strstrip (*cell) == '\0' || strchr (*cell, '@') != NULL)
        continue;

      if (names_kind (*cell) || is_strategy (*cell))
        typed = *cell;
      else
        g_string_append_printf (name, "%s%s", name->len > 0 ? " " : "", *cell);
    }

  if (typed != NULL)
    return add_strategy (players, name->str, typed, error);
  if (name->len == 0)
    return sow_fail (error, _ ("An e-mail address is not shown on the board: use a name"));

  return sow_class_roster_add (players, name->str, NULL, error);
}

static gboolean
add_line (GListStore *players, char *line, GError **error)
{
  char *equals = strchr (line, '=');

  if (g_str_has_suffix (line, PUPIL_MARK))
    {
      line[strlen (line) - strlen (PUPIL_MARK)] = '\0';
      return sow_class_roster_add (players, g_strchomp (line), NULL, error);
    }

  if (equals == NULL || strchr (line, '\t') != NULL || names_kind (line) || is_strategy (line))
    return add_cells (players, line, error);

  *equals = '\0';
  return add_strategy (players, g_strstrip (line), g_strstrip (equals + 1), error);
}

gboolean
sow_class_roster_add (GListStore *players, const char *name, const char *strategy, GError **error)
{
  guint seat = g_list_model_get_n_items (G_LIST_MODEL (players));
  g_autofree char *whole = sow_name_fit (name, 1);
  g_autoptr (SowPlayer) player = NULL;

  if (seat == SOW_MAX_PLAYERS)
    return sow_fail (error, _ ("The whole-class game takes at most %d players"), SOW_MAX_PLAYERS);
  if (!sow_check_name (whole, error))
    return FALSE;

  player = sow_player_new (whole, seat % SOW_N_COLORS, strategy);
  g_list_store_append (players, player);
  for (guint number = 2; !sow_players_check_seat (G_LIST_MODEL (players), seat, NULL); number++)
    {
      g_autofree char *numbered = sow_name_fit (name, number);

      g_object_set (player, "name", numbered, NULL);
    }

  return TRUE;
}

void
sow_class_roster_add_class (GListStore *players)
{
  sow_class_roster_add (players, _ ("The class"), NULL, NULL);
}

GArray *
sow_class_roster_find (GListModel *players, const char *typed)
{
  g_autofree char *start = sow_text_fold (typed);
  GArray *seats = g_array_new (FALSE, FALSE, sizeof (guint8));
  guint n_leading = 0;

  g_strstrip (start);
  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      g_autofree char *name = sow_text_fold (sow_player_get_name (player));
      g_autofree char *plain = g_str_to_ascii (name, "C");
      gboolean leads = g_str_has_prefix (name, start) || g_str_has_prefix (plain, start);
      guint place = g_str_equal (name, start) ? 0 : leads ? n_leading : seats->len;

      if (sow_player_get_strategy (player) != NULL ||
          !(leads || g_str_match_string (start, name, TRUE)))
        continue;

      g_array_insert_vals (seats, place, &(guint8){ seat }, 1);
      n_leading += leads;
    }

  return seats;
}

GListStore *
sow_class_roster_parse (const char *text, GError **error)
{
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_autofree char *whole = g_strchomp (g_strdup (text));
  gboolean by_commas = strpbrk (whole, "\n\t=:") == NULL && !is_strategy (whole);
  g_auto (GStrv) lines = g_strsplit (whole, by_commas ? "," : "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0' && !add_line (players, lines[i], error))
      {
        g_prefix_error (error, _ ("Line %u: "), by_commas ? 1 : i + 1);
        return NULL;
      }

  return g_steal_pointer (&players);
}

void
sow_class_roster_write (GString *text, const char *name, const char *strategy)
{
  g_autofree char *line = strategy != NULL ? sow_text_printable (strategy) : NULL;
  g_autofree char *meant = sow_catalog_read (sow_class_get_catalog (), name, NULL);

  if (strategy == NULL && (strpbrk (name, "=@") != NULL || names_kind (name) || is_strategy (name)))
    g_string_append_printf (text, "%s" PUPIL_MARK "\n", name);
  else if (strategy == NULL || g_strcmp0 (meant, strategy) == 0)
    g_string_append_printf (text, "%s\n", name);
  else if (*name == '\0' || strchr (name, '=') != NULL || names_kind (name))
    g_string_append_printf (text, "%s\n", line);
  else
    g_string_append_printf (text, "%s = %s\n", name, line);
}
