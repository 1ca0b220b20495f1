/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/sow-way.h"

#include "artillery/missions/sow-missions.h"

static const char *const ids[SOW_N_WAYS] = { "classic", "battle", "draft", "missions", "practice" };

const char *
sow_way_get_id (SowWay way)
{
  return ids[way];
}

SowWay
sow_way_find (const char *id)
{
  SowWay way = 0;

  while (way < SOW_N_WAYS && !g_str_equal (ids[way], id))
    way++;

  return way;
}

SowWay
sow_way_of_settings (const SowWorldSettings *settings)
{
  if (settings->mode == SOW_MODE_CLASSIC)
    return SOW_WAY_CLASSIC;

  return sow_world_settings_is_draft (settings) ? SOW_WAY_DRAFT : SOW_WAY_BATTLE;
}

SowWay
sow_way_of_game (SowGame *game)
{
  if (sow_missions_find_for_game (game) != NULL)
    return SOW_WAY_MISSIONS;

  return sow_way_of_settings (&sow_world_get_position (SOW_WORLD (game))->settings);
}

SowGame *
sow_way_seat_players (const SowWorldSettings *settings, GListModel *players, guint64 seed)
{
  g_autoptr (GListStore) seated = sow_players_copy (players);
  g_autoptr (GVariant) data = sow_world_settings_to_data (settings);
  g_autoptr (SowRecord) record = NULL;

  if (sow_way_of_settings (settings) != SOW_WAY_BATTLE)
    {
      g_list_store_splice (seated, SOW_MIN_TANKS,
                           g_list_model_get_n_items (players) - SOW_MIN_TANKS, NULL, 0);
      for (guint seat = 0; seat < SOW_MIN_TANKS; seat++)
        {
          g_autoptr (SowPlayer) player = g_list_model_get_item (G_LIST_MODEL (seated), seat);

          g_object_set (player, "team", 0, NULL);
        }
    }

  record = sow_record_new (SOW_WORLD_KIND, G_LIST_MODEL (seated), 0, data, seed);

  return sow_game_new (SOW_TYPE_WORLD, record, NULL);
}

SowGame *
sow_way_create_game (SowWay way, SowGame *last_setup)
{
  const SowPosition *last = sow_world_get_position (SOW_WORLD (last_setup));
  SowWorldSettings usual =
      sow_world_settings_default (way == SOW_WAY_CLASSIC ? SOW_MODE_CLASSIC : SOW_MODE_BATTLE);
  SowWorldSettings settings = sow_way_of_game (last_setup) == way ? last->settings : usual;
  guint64 seed = sow_record_get_seed (sow_game_get_record (last_setup));

  /* An older version remembers a setup with its own rules and its one field. */
  if (way != SOW_WAY_CLASSIC &&
      (sow_way_of_game (last_setup) != way || !settings.rules.firm_ground))
    {
      settings.rules = usual.rules;
      settings.n_places = 0;
      settings.field = sow_field_for_size (
          sow_field_size_for_tanks (way == SOW_WAY_BATTLE ? last->n_tanks : SOW_MIN_TANKS));
    }

  /* Without a choice of their own, players get to see every landscape. */
  if (way != SOW_WAY_CLASSIC && sow_way_of_game (last_setup) != way)
    settings.landscape = seed % SOW_N_LANDSCAPES;
  if (way == SOW_WAY_DRAFT && !sow_world_settings_is_draft (&settings))
    settings.supply = SOW_SUPPLY_DRAFT;

  return sow_way_seat_players (&settings, sow_game_get_players (last_setup), seed);
}
