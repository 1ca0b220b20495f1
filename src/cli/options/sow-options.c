/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-color.h"
#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "core/sow-random.h"
#include "core/sow-text.h"

const SowOption sow_option_seed = {
  "seed",
  "N",
  N_ ("The same seed gives the same result; one is chosen unless given"),
};
const SowOption sow_option_player = {
  "player",
  "NAME=STRATEGY",
  N_ ("A player, with a strategy if the computer plays for them; give it once for each"),
};
const SowOption sow_option_bonus = {
  "bonus",
  "NAME=N",
  N_ ("Help a player with starting points in Pig, or more health in a Battle"),
};
const SowOption sow_option_team = {
  "team",
  "NAME=N",
  N_ ("Put a player into team number N"),
};

/* Returns the player called @name, whom the list owns, or NULL. */
static SowPlayer *
find_player (GListModel *players, const char *name)
{
  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      if (sow_text_alike (sow_player_get_name (player), name))
        return player;
    }

  return NULL;
}

/* Applies each NAME=N of @option to the player of that name, by setting the property that is
 * called the same as the option. */
static gboolean
assign (SowArguments *arguments,
        const SowOption *option,
        guint max,
        GListModel *players,
        GError **error)
{
  for (const char *const *text = sow_arguments_get_all (arguments, option); *text != NULL; text++)
    {
      g_auto (GStrv) parts = g_strsplit (*text, "=", 2);
      g_autofree char *what = g_strconcat ("--", option->name, NULL);
      g_autofree char *quoted = sow_text_quote (*text);
      SowPlayer *player = NULL;
      gint64 value;

      if (g_strv_length (parts) == 2)
        player = find_player (players, g_strstrip (parts[0]));
      if (player == NULL)
        return sow_fail (error, _ ("%s must be NAME=N with the name of a player, not %s"), what,
                         quoted);
      if (!sow_parse_int (parts[1], what, 0, max, &value, error))
        return FALSE;

      g_object_set (player, option->name, (guint) value, NULL);
    }

  return TRUE;
}

/* Returns the strategy to store for a computer player, as a new string. */
static char *
read_strategy (const SowCatalog *catalog, const char *typed, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (typed));
  g_autofree char *strategy = sow_catalog_read (catalog, stripped, error);
  const char *parameter;
  guint index;

  if (strategy == NULL || !sow_catalog_look_up (catalog, strategy, &index, &parameter, error))
    return NULL;
  if (!catalog->get_kind (index)->lab_only)
    return g_steal_pointer (&strategy);

  sow_fail (error, _ ("%s can be compared, but cannot sit at a table: use optimal"),
            catalog->get_kind (index)->id);
  return NULL;
}

guint64
sow_options_read_seed (SowArguments *arguments)
{
  return sow_arguments_int (arguments, &sow_option_seed, 0, SOW_MAX_SEED, sow_seed_choose ());
}

gboolean
sow_options_add_player (GListStore *players,
                        const char *text,
                        const SowGameInfo *game,
                        GError **error)
{
  guint seat = g_list_model_get_n_items (G_LIST_MODEL (players));
  const char *equals = strchr (text, '=');
  g_autofree char *name = g_strstrip (g_strndup (text, strcspn (text, "=")));
  g_autofree char *strategy = NULL;
  g_autoptr (SowPlayer) player = NULL;

  if (!sow_check_name (name, error))
    return FALSE;

  if (equals != NULL)
    {
      strategy = read_strategy (game->get_catalog (), equals + 1, error);
      if (strategy == NULL)
        return FALSE;
    }

  player = sow_player_new (name, seat % SOW_N_COLORS, strategy);
  g_list_store_append (players, player);
  if (sow_players_check_seat (G_LIST_MODEL (players), seat, error))
    return TRUE;

  g_list_store_remove (players, seat);
  return FALSE;
}

GListStore *
sow_options_read_players (SowArguments *arguments, const SowGameInfo *game, GError **error)
{
  const char *const *texts = sow_arguments_get_all (arguments, &sow_option_player);
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);

  /* Reading stops at one player too many, which is enough for the list to be refused later. */
  for (guint i = 0; texts[i] != NULL && i <= game->max_players; i++)
    if (!sow_options_add_player (players, texts[i], game, error))
      return NULL;

  return g_steal_pointer (&players);
}

gboolean
sow_options_apply_to_players (SowArguments *arguments,
                              const SowGameInfo *game,
                              GListModel *players,
                              GError **error)
{
  return sow_players_check (players, game->min_players, game->max_players, error) &&
         assign (arguments, &sow_option_bonus, SOW_MAX_BONUS, players, error) &&
         assign (arguments, &sow_option_team, SOW_MAX_TEAMS, players, error);
}

SowEntries *
sow_options_read_entries (SowArguments *arguments, const SowCatalog *catalog, GError **error)
{
  g_autoptr (SowEntries) entries = sow_entries_new (catalog);

  for (const char *const *word = sow_arguments_get_operands (arguments); *word != NULL; word++)
    if (!sow_entries_add (entries, NULL, *word, error))
      return NULL;

  return g_steal_pointer (&entries);
}
