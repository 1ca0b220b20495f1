/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/players/sow-game-summary.h"

#include <glib/gi18n.h>

#include "artillery/sow-world.h"
#include "pig/sow-pig-game.h"

/* Marks that keep a right-to-left name from reordering the words around it. */
#define ISOLATED_NAME "\u2068%s\u2069"

/* The names in the seats that have a bit in @seats. */
static GStrv
list_names (SowRecord *record, guint seats)
{
  GListModel *players = sow_record_get_players (record);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      g_autofree char *name = g_strdup_printf (ISOLATED_NAME, sow_player_get_name (player));

      if (seats & (1U << seat))
        g_strv_builder_add (names, name);
    }

  return g_strv_builder_end (names);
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
  g_auto (GStrv) names = list_names (record, G_MAXUINT);

  if (g_strv_length (names) > 2)
    return join_names (names);

  /* Translators: the two players of a game. */
  return g_strdup_printf (_ ("%s vs. %s"), names[0], names[1]);
}

char *
sow_summarize_result (SowRecord *record)
{
  SowResult result = sow_record_get_result (record);
  g_auto (GStrv) names = list_names (record, result.winners);
  g_autofree char *winners = join_names (names);

  if (!result.over)
    return g_strdup (C_ ("a game", "Unfinished"));
  if (result.winners == 0)
    /* Translators: a game that nobody won. */
    return g_strdup (_ ("Draw"));

  /* Translators: %s is the winner's name, or the names of a winning team. */
  return g_strdup_printf (ngettext ("%s won", "%s won", g_strv_length (names)), winners);
}

char *
sow_summarize_settings (SowRecord *record)
{
  const char *kind = sow_record_get_kind (record);
  GVariant *settings = sow_record_get_settings (record);
  SowWorldSettings world;
  SowPigSettings pig;

  if (g_str_equal (kind, SOW_PIG_KIND) && sow_pig_settings_from_data (&pig, settings, NULL))
    /* Translators: a variant of Pig and its goal, as in "Two-Dice Pig to 100". */
    return g_strdup_printf (_ ("%s to %d"), _ (pig.variant->title), pig.goal);

  if (g_str_equal (kind, SOW_WORLD_KIND) && sow_world_settings_from_data (&world, settings, NULL))
    return g_strdup (sow_world_choice_get_title (SOW_WORLD_CHOICE_MODE, world.mode));

  return g_strdup (_ ("Unknown game"));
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
