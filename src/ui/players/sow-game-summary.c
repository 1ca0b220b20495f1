/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-game-summary.h"

#include <glib/gi18n.h>

#include "core/game/sow-registry.h"

/* Marks that keep a right-to-left name from reordering the words around it. */
#define ISOLATED_NAME "\u2068%s\u2069"

/* More players than this are counted rather than named. */
#define MAX_NAMES 8

static GStrv
list_names (SowRecord *record, gboolean only_winners)
{
  GStrv names = sow_record_list_names (record, only_winners);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *plain = names[i];

      names[i] = g_strdup_printf (ISOLATED_NAME, plain);
    }

  return names;
}

static char *
join_names (GStrv names)
{
  /* Translators: what stands between the names in a list. */
  return g_strjoinv (C_ ("list of names", ", "), names);
}

char *
sow_summarize_players (SowRecord *record)
{
  g_auto (GStrv) names = list_names (record, FALSE);
  guint n_names = g_strv_length (names);

  if (n_names > MAX_NAMES)
    return g_strdup_printf (ngettext ("%u player", "%u players", n_names), n_names);
  if (n_names != 2)
    return join_names (names);

  /* Translators: the two players of a game. */
  return g_strdup_printf (_ ("%s vs. %s"), names[0], names[1]);
}

char *
sow_summarize_result (SowRecord *record)
{
  g_auto (GStrv) names = list_names (record, TRUE);
  g_autofree char *winners = join_names (names);
  const SowResult *result = sow_record_get_result (record);
  const SowGameInfo *game = sow_registry_find (sow_record_get_kind (record));

  if (!result->over)
    return g_strdup (C_ ("a game", "Unfinished"));
  if (names[0] == NULL)
    /* Translators: a game that nobody won. */
    return g_strdup (_ ("Draw"));
  if (g_list_model_get_n_items (sow_record_get_players (record)) == 1)
    return game != NULL && game->has_host
               ? g_strdup (C_ ("a game", "Finished"))
               : g_strdup_printf (
                     ngettext ("Finished in %u turn", "Finished in %u turns", result->turns),
                     result->turns);

  /* Translators: %s is the winner's name, or the names of a winning team. */
  return g_strdup_printf (ngettext ("%s won", "%s won", g_strv_length (names)), winners);
}

char *
sow_summarize_settings (SowRecord *record)
{
  const SowGameInfo *game = sow_registry_find (sow_record_get_kind (record));
  char *text = game != NULL ? game->describe_settings (sow_record_get_settings (record)) : NULL;

  return text != NULL ? text : g_strdup (_ ("Unknown game"));
}

char *
sow_summarize_time (gint64 time)
{
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (time);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (then == NULL)
    return g_strdup ("");

  if (g_date_time_get_year (then) != g_date_time_get_year (now))
    /* Translators: a date in another year, as in "17 May 2031". See g_date_time_format(). */
    return g_date_time_format (then, _ ("%-d %b %Y"));

  if (g_date_time_get_day_of_year (then) != g_date_time_get_day_of_year (now))
    /* Translators: a date in this year, as in "17 May". See g_date_time_format(). */
    return g_date_time_format (then, _ ("%-d %b"));

  /* Translators: a time today, as in "Today 14:05". See g_date_time_format(). */
  return g_date_time_format (then, _ ("Today %H:%M"));
}
