/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/commands/room/sow-room-game.h"

#include <glib/gi18n.h>

#include "artillery/world/sow-world.h"
#include "cli/commands/sow-commands.h"
#include "cli/play/sow-terminal-game.h"
#include "core/game/sow-registry.h"
#include "core/sow-error.h"
#include "pig/class/sow-class-game.h"
#include "pig/game/sow-pig-game.h"

#define DEFAULT_PLAYERS 2

typedef struct
{
  const char *kind;
  const SowOption *const *options;
  SowGame *(*create) (SowArguments *arguments, GListModel *players, guint64 seed, GError **error);
} RoomGame;

static SowGame *
create_pig (SowArguments *arguments, GListModel *players, guint64 seed, GError **error)
{
  const char *dice = sow_arguments_text (arguments, &sow_option_dice);
  g_autoptr (SowPigGame) game = NULL;
  SowPigSettings settings;

  if (!sow_pig_options_read_settings (arguments, &settings, error))
    return NULL;

  game = sow_pig_game_new (&settings, players, 0, seed, error);
  if (game == NULL || (dice != NULL && !sow_pig_game_load_dice (game, dice, error)))
    return NULL;

  return SOW_GAME (g_steal_pointer (&game));
}

static SowGame *
create_class (SowArguments *arguments, GListModel *players, guint64 seed, GError **error)
{
  SowClassRules rules;

  if (!sow_class_game_options_read_rules (arguments, &sow_option_rounds, &rules, error))
    return NULL;

  rules.real_dice = sow_arguments_has (arguments, &sow_option_dice);

  return (SowGame *) sow_class_game_new (&rules, players, seed, error);
}

static SowGame *
create_artillery (SowArguments *arguments, GListModel *players, guint64 seed, GError **error)
{
  g_autoptr (GVariant) data = NULL;
  g_autoptr (SowRecord) record = NULL;
  SowWorldSettings settings;

  if (!sow_artillery_options_read_settings (arguments, &settings, error))
    return NULL;

  data = sow_world_settings_to_data (&settings);
  record = sow_record_new (SOW_WORLD_KIND, players, 0, data, seed);

  return sow_game_new (SOW_TYPE_WORLD, record, error);
}

#define COMMON_OPTIONS                                                                             \
  &sow_option_room_game, &sow_option_room_players, &sow_option_player, &sow_option_seed

static const RoomGame games[] = {
  { SOW_PIG_KIND,
    SOW_OPTIONS (COMMON_OPTIONS, SOW_PIG_OPTIONS, &sow_option_dice, &sow_option_bonus),
    create_pig },
  { SOW_WORLD_KIND,
    SOW_OPTIONS (COMMON_OPTIONS, SOW_ARTILLERY_OPTIONS, &sow_option_bonus, &sow_option_team),
    create_artillery },
  { SOW_CLASS_GAME_KIND,
    SOW_OPTIONS (COMMON_OPTIONS,
                 &sow_option_class_rules,
                 &sow_option_rounds,
                 SOW_DIE_OPTIONS,
                 &sow_option_dice),
    create_class },
};

static const char *
get_kind (guint index)
{
  return index < G_N_ELEMENTS (games) ? games[index].kind : NULL;
}

const SowOption sow_option_room_game = { "game", "GAME", N_ ("What to play"), get_kind };
const SowOption sow_option_room_players = {
  "players",
  "N",
  N_ ("How many people to wait for; 2 unless given, or unless --player names the people"),
};

/* The first of the games' options that was given though it is not among @allowed, or NULL. */
static const SowOption *
find_stray_option (SowArguments *arguments, const SowOption *const *allowed)
{
  const SowOption *all[] = { SOW_ROOM_GAME_OPTIONS };

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    {
      guint place = 0;

      while (allowed[place] != NULL && allowed[place] != all[i])
        place++;
      if (allowed[place] == NULL && sow_arguments_has (arguments, all[i]))
        return all[i];
    }

  return NULL;
}

static gboolean
names_people (SowArguments *arguments)
{
  for (const char *const *text = sow_arguments_get_all (arguments, &sow_option_player);
       *text != NULL; text++)
    if (strchr (*text, '=') == NULL)
      return TRUE;

  return FALSE;
}

/* Until people have joined, their seats are called #1, #2 and so on, as --team can call them. */
static GListModel *
read_players (SowArguments *arguments, const SowGameInfo *info, guint *n_open, GError **error)
{
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  const char *const *texts = sow_arguments_get_all (arguments, &sow_option_player);

  *n_open = sow_arguments_int (arguments, &sow_option_room_players, 1, info->max_players,
                               names_people (arguments) ? 0 : DEFAULT_PLAYERS);
  if (!sow_arguments_check (arguments, error))
    return NULL;
  if (*n_open > 0 && names_people (arguments))
    {
      sow_fail (error, _ ("Either name the people with --player, or count them with --players"));
      return NULL;
    }

  for (guint seat = 0; seat < *n_open; seat++)
    {
      g_autofree char *name = g_strdup_printf ("#%u", seat + 1);

      sow_options_add_player (players, name, info, NULL);
    }

  for (guint i = 0; texts[i] != NULL && i <= info->max_players; i++)
    if (!sow_options_add_player (players, texts[i], info, error))
      return NULL;

  if (!sow_options_apply_to_players (arguments, info, G_LIST_MODEL (players), error))
    return NULL;

  return G_LIST_MODEL (g_steal_pointer (&players));
}

static SowGame *
begin (SowArguments *arguments, guint *n_open, GError **error)
{
  const RoomGame *game = &games[sow_arguments_choice (arguments, &sow_option_room_game, 0)];
  const SowOption *stray = find_stray_option (arguments, game->options);
  guint64 seed =
      sow_arguments_int (arguments, &sow_option_seed, 0, SOW_MAX_SEED, sow_seed_choose_secret ());
  g_autoptr (GListModel) players = NULL;

  if (!sow_arguments_check (arguments, error))
    return NULL;
  if (stray != NULL)
    {
      sow_fail (error, _ ("--%s does not go with --game %s"), stray->name, game->kind);
      return NULL;
    }

  players = read_players (arguments, sow_registry_find (game->kind), n_open, error);

  return players != NULL ? game->create (arguments, players, seed, error) : NULL;
}

/* A game that was begun elsewhere may have a seed that is short enough to guess. */
static SowGame *
resume (SowArguments *arguments, GError **error)
{
  const SowOption *stray = find_stray_option (arguments, SOW_OPTIONS (NULL));
  g_autoptr (SowGame) game = NULL;
  g_autoptr (SowRecord) branch = NULL;
  SowRecord *record;

  if (stray != NULL)
    {
      sow_fail (error, _ ("A resumed game keeps its players and settings: leave out --%s"),
                stray->name);
      return NULL;
    }

  game = sow_cli_open_game (sow_arguments_text (arguments, &sow_option_resume), NULL, error);
  if (game == NULL)
    return NULL;

  sow_game_settle (game);
  record = sow_game_get_record (game);
  if (sow_game_get_over (game))
    {
      sow_fail (error, _ ("The game is over"));
      return NULL;
    }
  if (sow_record_get_seed (record) >= SOW_SHORT_SEED_LIMIT)
    return g_steal_pointer (&game);

  branch = sow_record_branch (record, sow_record_get_n_events (record), sow_seed_choose_secret ());

  return sow_game_new (G_OBJECT_TYPE (game), branch, error);
}

SowGame *
sow_room_game_read (SowArguments *arguments, guint *n_open, GError **error)
{
  *n_open = 0;

  return sow_arguments_has (arguments, &sow_option_resume) ? resume (arguments, error)
                                                           : begin (arguments, n_open, error);
}
