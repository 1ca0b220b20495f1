/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "field.h"

#include <math.h>

#include "artillery/gunners/sow-gunner.h"
#include "artillery/rules/sow-rules.h"
#include "core/sow-error.h"

static GListModel *
new_aces (guint n_players)
{
  g_autofree char *gunners = g_strndup ("ace ace ace ace ace ace ace ace", 4 * n_players - 1);

  return field_new_players (gunners);
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

FieldPace
field_measure_pace (guint n_tanks, SowFieldSize size, guint n_rounds)
{
  g_autoptr (GListModel) players = new_aces (n_tanks);
  g_autoptr (GArray) lengths = g_array_new (FALSE, FALSE, sizeof (int));
  SowWorldSettings settings = field_get_usual_settings (SOW_MODE_BATTLE, size);
  FieldPace pace = { 0 };

  for (guint seed = 0; seed < n_rounds; seed++)
    {
      SowPosition position;
      SowRandom random;

      sow_random_init (&random, sow_seed_derive (seed, 1));
      sow_position_begin_match (&position, &settings, players, 0, seed);
      while (position.phase != SOW_PHASE_OVER)
        {
          SowMove move = sow_gunner_choose (sow_gunner_find ("veteran"), &position, &random);
          const SowScore *score = &position.tanks[position.seat].score;
          SowScore before = *score;

          sow_rules_apply (&position, &move, &random, NULL);
          pace.hits += score->hits - before.hits;
          if (before.shots < (int) G_N_ELEMENTS (pace.early_hits))
            pace.early_hits[before.shots] +=
                (double) (score->hits - before.hits) / (n_tanks * n_rounds);
        }

      pace.shots += position.turns;
      g_array_append_val (lengths, position.turns);
    }

  g_array_sort (lengths, compare_ints);
  pace.few = g_array_index (lengths, int, n_rounds / 10);
  pace.many = g_array_index (lengths, int, n_rounds - 1 - n_rounds / 10);
  pace.hits /= pace.shots;
  pace.shots /= n_rounds;

  return pace;
}

SowWorldSettings
field_get_usual_settings (SowMode mode, SowFieldSize size)
{
  SowWorldSettings settings = sow_world_settings_default (mode);

  settings.field = sow_field_for_size (size);

  return settings;
}

GListModel *
field_new_players (const char *gunners)
{
  static const char *const names[] = { "Ada", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy" };
  g_auto (GStrv) words = g_strsplit (gunners, " ", G_N_ELEMENTS (names));
  GListStore *players = g_list_store_new (SOW_TYPE_PLAYER);

  for (guint seat = 0; words[seat] != NULL; seat++)
    {
      const char *gunner = g_str_equal (words[seat], "person") ? NULL : words[seat];
      g_autoptr (SowPlayer) player = sow_player_new (names[seat], seat % SOW_MAX_TANKS, gunner);

      g_list_store_append (players, player);
    }

  return G_LIST_MODEL (players);
}

SowGame *
field_new_world (const SowWorldSettings *settings, GListModel *players, guint64 seed)
{
  g_autoptr (GVariant) data = sow_world_settings_to_data (settings);
  g_autoptr (SowRecord) record = sow_record_new (SOW_WORLD_KIND, players, 0, data, seed);
  g_autoptr (GError) error = NULL;
  SowGame *game = sow_game_new (SOW_TYPE_WORLD, record, &error);

  g_assert_no_error (error);

  return game;
}

SowWorldSettings
field_get_settings (SowMode mode)
{
  SowWorldSettings settings = sow_world_settings_default (mode);

  settings.ground = SOW_GROUND_FLAT;
  settings.wind = SOW_WIND_NONE;
  settings.rules.second_shot = FALSE;
  settings.n_places = 2;
  settings.places[0] = 112;
  settings.places[1] = 912;

  return settings;
}

SowPosition
field_get_position (SowMode mode)
{
  SowWorldSettings settings = field_get_settings (mode);
  SowPosition position;

  sow_position_begin_match (&position, &settings, NULL, 0, 1);

  return position;
}

SowGame *
field_new_duel (SowMode mode)
{
  g_autoptr (GListModel) players = field_new_players ("person person");
  SowWorldSettings settings = field_get_settings (mode);

  return field_new_world (&settings, players, 1);
}

GListModel *
field_draw_match (SowWorldSettings *settings, SowRandom *random)
{
  gboolean classic = sow_random_below (random, 10) == 0;
  guint n_players =
      classic || sow_random_below (random, 4) == 0 ? 2 : 2 + sow_random_below (random, 7);
  guint n_teams = sow_random_below (random, 3) == 0 ? 2 + sow_random_below (random, 2) : 0;
  GListModel *players = new_aces (n_players);

  *settings = sow_world_settings_default (classic ? SOW_MODE_CLASSIC : SOW_MODE_BATTLE);
  settings->rounds = 1 + sow_random_below (random, sow_random_below (random, 10) == 0 ? 10 : 2);
  settings->ground = sow_random_below (random, SOW_GROUND_FLAT + 1);
  settings->wind = sow_random_below (random, SOW_WIND_DRIFTING + 1);
  settings->sides = sow_random_below (random, SOW_SIDES_WRAPPING + 1);
  settings->supply =
      sow_random_below (random, (n_players == 2 ? SOW_SUPPLY_DEALT : SOW_SUPPLY_SHOP) + 1);
  settings->gravity = SOW_MIN_GRAVITY + 50 * sow_random_below (random, 10);
  settings->landscape = sow_random_below (random, SOW_N_LANDSCAPES);
  if (!classic)
    settings->field = sow_field_for_size (sow_random_below (random, SOW_N_FIELD_SIZES));
  if (sow_random_below (random, 8) == 0)
    settings->rules = (SowGroundRules){ 0 };

  for (guint seat = 0; seat < n_players; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      const char *gunner = sow_gunner_get_catalog ()->get_kind (sow_random_below (random, 5))->id;
      guint bonus = sow_random_below (random, 8) == 0 ? sow_random_below (random, 300) : 0;

      g_object_set (player, "strategy", gunner, "team", n_teams > 0 ? 1 + seat % n_teams : 0,
                    "bonus", bonus, NULL);
    }

  return players;
}

SowAim
field_aim_at (const SowPosition *position, double angle, double x, double y)
{
  const SowTank *tank = &position->tanks[position->seat];
  SowAim aim = { angle, SOW_MIN_VELOCITY };

  for (; aim.velocity < position->settings.field.max_velocity; aim.velocity++)
    {
      SowBody body = sow_tank_launch (tank, aim);

      while (body.velocity.y < 0 || body.place.y < y)
        sow_body_step (&body, sow_position_get_pull (position));
      if ((body.place.x - x) * body.velocity.x >= 0)
        break;
    }

  return aim;
}

const SowShot *
field_fire (SowPosition *position, SowAim aim, SowItem weapon)
{
  static SowShot shot;

  sow_shot_clear (&shot);
  sow_shot_begin (&shot, position, aim, weapon, NULL);
  sow_shot_finish (&shot);

  return &shot;
}

void
field_play (SowGame *game, SowMove move)
{
  g_autoptr (GError) error = NULL;

  sow_game_play (game, sow_game_get_current_seat (game), sow_move_to_data (&move), &error);
  g_assert_no_error (error);
}

void
field_play_gunner (SowGame *game)
{
  g_autoptr (GVariant) move = sow_game_think (game, NULL, NULL);
  g_autoptr (GError) error = NULL;

  sow_game_play (game, sow_game_get_current_seat (game), move, &error);
  g_assert_no_error (error);
}

double
field_watch (SowGame *game)
{
  int frames = 0;

  for (; sow_game_get_busy (game); frames++)
    sow_game_advance (game, 1.0 / 60);

  return frames / 60.0;
}

void
field_finish (SowGame *game)
{
  while (!sow_game_get_over (game))
    {
      field_play_gunner (game);
      sow_game_settle (game);
    }
}

void
field_apply (SowPosition *position, SowMove move)
{
  g_autoptr (GError) error = NULL;
  SowRandom random;

  sow_move_check (&move, position, &error);
  g_assert_no_error (error);
  sow_random_init (&random, position->turns);
  sow_rules_apply (position, &move, &random, NULL);
}

void
field_assert_refused (const SowPosition *position, SowMove move, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (sow_move_check (&move, position, &error));
  g_assert_error (error, SOW_ERROR, SOW_ERROR_ILLEGAL_MOVE);
  g_assert_cmpstr (error->message, ==, message);
}

SowPosition
field_set_scene (void)
{
  SowPosition position = field_get_position (SOW_MODE_BATTLE);

  position.tanks[1].stock[SOW_ITEM_PARACHUTE] = 0;

  return position;
}

void
field_add_ridge (SowPosition *position, double x, double height, double half_width)
{
  for (int i = 0; i < position->terrain.n_points; i++)
    position->terrain.y[i] -= height * fmax (1 - fabs (4 * i - x) / half_width, 0);
  for (guint seat = 0; seat < position->n_tanks; seat++)
    sow_position_set_down (position, seat, position->tanks[seat].base.x);
}

const SowShot *
field_lob (SowPosition *position, SowItem weapon, double x)
{
  return field_fire (
      position, field_aim_at (position, 65, x, sow_terrain_get_y (&position->terrain, x)), weapon);
}

int
field_try_lob (SowPosition position, SowItem weapon, double x)
{
  return field_lob (&position, weapon, x)->damage[1].lost;
}
