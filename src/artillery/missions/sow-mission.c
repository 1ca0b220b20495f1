/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/missions/sow-mission.h"

#include <glib/gi18n.h>

#include "core/sow-color.h"
#include "core/sow-error.h"
#include "core/sow-text.h"

#define OWN_TEAM 1
#define OTHER_TEAM 2

/* Translators: these are the names of the computer's gunners, who are all pigs. */
static const char *const gunner_names[SOW_MAX_TANKS] = {
  N_ ("Private Ham"),   N_ ("Corporal Chop"), N_ ("Sergeant Snout"), N_ ("Captain Curly"),
  N_ ("Major Trotter"), N_ ("Colonel Oink"),  N_ ("General Grunt"),  N_ ("Admiral Truffle"),
};

void
sow_mission_free (SowMission *self)
{
  g_free (self->id);
  g_free (self->title);
  g_free (self->hint);
  for (guint seat = 0; seat < SOW_MAX_TANKS; seat++)
    g_free (self->gunners[seat]);
  g_clear_pointer (&self->solution, g_array_unref);
  g_free (self);
}

SowWorldSettings
sow_mission_get_usual_settings (void)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);

  settings.wind = SOW_WIND_NONE;
  settings.rules.second_shot = FALSE;
  settings.rules.endless = TRUE;

  return settings;
}

const char *
sow_chapter_get_title (SowChapter chapter)
{
  static const char *const titles[] = {
    [SOW_CHAPTER_BASICS] = N_ ("Learn the Ropes"),
    [SOW_CHAPTER_TRICKS] = N_ ("Trick Shots"),
    [SOW_CHAPTER_FIGHTS] = N_ ("Against the Odds"),
  };

  return _ (titles[chapter]);
}

/* Takes the next name of its kind that the person does not have. @n_taken counts those before. */
static char *
take_name (gboolean target, guint *n_taken, SowPlayer *person)
{
  for (;;)
    {
      guint index = (*n_taken)++;
      g_autofree char *name = target ? g_strdup_printf (_ ("Target %u"), index + 1)
                                     : g_strdup (_ (gunner_names[index]));

      if (!sow_text_alike (name, sow_player_get_name (person)))
        return g_steal_pointer (&name);
    }
}

static GListStore *
create_players (const SowMission *self, SowPlayer *person)
{
  GListStore *players = g_list_store_new (SOW_TYPE_PLAYER);
  guint n_targets = 0;
  guint n_gunners = 0;

  for (guint seat = 0; seat < self->settings.n_places; seat++)
    {
      gboolean own = seat == SOW_MISSION_SEAT;
      gboolean target = self->settings.setups[seat].passive;
      guint team = own || (self->allies & 1u << seat) != 0 ? OWN_TEAM : OTHER_TEAM;
      g_autofree char *name = own ? g_strdup (sow_player_get_name (person))
                                  : take_name (target, target ? &n_targets : &n_gunners, person);
      g_autoptr (SowPlayer) player = sow_player_new (
          name, (sow_player_get_color (person) + seat) % SOW_N_COLORS, self->gunners[seat]);

      /* A tank that is alone on its side needs no team. */
      if (team == OWN_TEAM ? self->allies != 0 : self->settings.n_places > SOW_MIN_TANKS)
        g_object_set (player, "team", team, NULL);
      g_object_set (player, "aided", own && self->aided, NULL);
      g_list_store_append (players, player);
    }

  return players;
}

SowGame *
sow_mission_start (const SowMission *self, SowPlayer *person, GError **error)
{
  g_autoptr (GListStore) players = create_players (self, person);
  g_autoptr (GVariant) settings = sow_world_settings_to_data (&self->settings);
  g_autoptr (SowRecord) record = sow_record_new (SOW_WORLD_KIND, G_LIST_MODEL (players),
                                                 SOW_MISSION_SEAT, settings, self->seed);

  return sow_game_new (SOW_TYPE_WORLD, record, error);
}

int
sow_mission_get_allowed_shots (const SowMission *self, int n_stars)
{
  return n_stars == SOW_MAX_STARS ? self->par : 2 * self->par;
}

int
sow_mission_rate (const SowMission *self, int shots)
{
  int n_stars = SOW_MAX_STARS;

  while (n_stars > 1 && shots > sow_mission_get_allowed_shots (self, n_stars))
    n_stars--;

  return n_stars;
}

int
sow_mission_count_shots (SowWorld *world)
{
  return sow_world_get_position (world)->tanks[SOW_MISSION_SEAT].score.shots;
}

int
sow_mission_count_stars (const SowMission *self, SowWorld *world)
{
  const SowPosition *position = sow_world_get_position (world);

  if (position->phase != SOW_PHASE_OVER ||
      (sow_position_get_leaders (position) & 1u << SOW_MISSION_SEAT) == 0)
    return 0;

  return sow_mission_rate (self, sow_mission_count_shots (world));
}

gboolean
sow_mission_play (SowGame *game, const SowMove *move, GError **error)
{
  if (!sow_game_play (game, SOW_MISSION_SEAT, sow_move_to_data (move), error))
    return FALSE;

  for (sow_game_settle (game); !sow_game_get_over (game) && sow_game_find_person_to_move (game) < 0;
       sow_game_settle (game))
    {
      g_autoptr (GVariant) reply = sow_game_think (game, NULL, error);

      if (reply == NULL || !sow_game_play (game, sow_game_get_current_seat (game), reply, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
sow_mission_check_solution (const SowMission *self, GError **error)
{
  g_autoptr (SowPlayer) person = sow_player_new ("?", 0, NULL);
  g_autoptr (SowGame) game = sow_mission_start (self, person, error);

  if (game == NULL)
    return FALSE;

  for (guint i = 0; i < self->solution->len; i++)
    if (!sow_mission_play (game, &g_array_index (self->solution, SowMove, i), error))
      {
        g_prefix_error (error, _ ("Move %u of the solution: "), i + 1);
        return FALSE;
      }

  return sow_mission_count_stars (self, SOW_WORLD (game)) == SOW_MAX_STARS ||
         sow_fail (error, _ ("The solution does not win the mission within par"));
}
