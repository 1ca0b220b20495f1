/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-game-setup.h"

#include <glib/gi18n.h>

#include "core/game/sow-registry.h"
#include "core/sow-color.h"
#include "core/sow-data.h"
#include "core/sow-text.h"
#include "ui/common/sow-services.h"

static char *
get_key (const char *kind)
{
  return g_strconcat (kind, "-setup", NULL);
}

static SowGame *
set_up (const SowGameInfo *info, GListStore *players, GVariant *settings, guint64 seed)
{
  g_autoptr (SowRecord) record =
      sow_record_new (info->kind, G_LIST_MODEL (players), 0, settings, seed);

  return sow_game_new (info->get_type (), record, NULL);
}

static gboolean
read_setup (const char *kind, GListStore **players, GVariant **settings)
{
  g_autofree char *key = get_key (kind);
  g_autoptr (GVariant) setup = g_settings_get_value (sow_get_settings (), key);

  *players = sow_players_read (setup, NULL);
  *settings = g_variant_lookup_value (setup, "settings", G_VARIANT_TYPE_VARDICT);

  return *players != NULL && *settings != NULL;
}

/* Another version may have remembered a strategy that this one lacks. */
static gboolean
knows_strategies (const SowGameInfo *info, GListModel *players)
{
  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      const char *strategy = sow_player_get_strategy (player);

      if (strategy != NULL && !info->get_catalog ()->check (strategy, NULL))
        return FALSE;
    }

  return TRUE;
}

static SowGame *
set_up_remembered (const SowGameInfo *info, guint64 seed)
{
  g_autoptr (GListStore) players = NULL;
  g_autoptr (GVariant) settings = NULL;

  if (!read_setup (info->kind, &players, &settings) ||
      !knows_strategies (info, G_LIST_MODEL (players)))
    return NULL;

  return set_up (info, players, settings, seed);
}

static void
write_setup (const char *kind, GListModel *players, GVariant *settings)
{
  g_auto (GVariantBuilder) setup = SOW_DATA_OBJECT_INIT;
  g_autofree char *key = get_key (kind);

  sow_players_write (players, &setup);
  sow_data_add (&setup, "settings", settings);
  g_settings_set_value (sow_get_settings (), key, g_variant_builder_end (&setup));
}

void
sow_game_setup_remember (SowGame *game)
{
  SowRecord *record = sow_game_get_record (game);

  write_setup (sow_record_get_kind (record), sow_record_get_players (record),
               sow_record_get_settings (record));
}

void
sow_game_setup_rename_player (const char *old_name, const char *new_name)
{
  const SowGameInfo *info;

  for (guint i = 0; (info = sow_registry_get (i)) != NULL; i++)
    {
      g_autoptr (GListStore) players = NULL;
      g_autoptr (GVariant) settings = NULL;

      if (!read_setup (info->kind, &players, &settings))
        continue;

      sow_players_rename (G_LIST_MODEL (players), old_name, new_name);
      write_setup (info->kind, G_LIST_MODEL (players), settings);
    }
}

SowGame *
sow_game_setup_recall (const SowGamePageClass *page_class, guint64 seed)
{
  SowGame *game = set_up_remembered (page_class->game, seed);
  g_autoptr (GListStore) players = NULL;
  g_autoptr (GVariant) settings = NULL;

  if (game != NULL)
    return game;

  players = g_list_store_new (SOW_TYPE_PLAYER);
  settings = page_class->get_default_setup (players);

  /* So that “Player 1” can be renamed in it like anyone else. */
  write_setup (page_class->game->kind, G_LIST_MODEL (players), settings);
  return set_up (page_class->game, players, settings, seed);
}

/* The first person in @game who is not called @other_name, or else a new one, as a new player. */
static SowPlayer *
choose_person (SowGame *game, const char *other_name)
{
  for (guint seat = 0; seat < sow_game_get_n_players (game); seat++)
    {
      SowPlayer *player = sow_game_get_player (game, seat);

      if (sow_player_get_strategy (player) == NULL &&
          !sow_text_alike (sow_player_get_name (player), other_name))
        return sow_player_new (sow_player_get_name (player), sow_player_get_color (player), NULL);
    }

  return sow_player_new (_ ("Challenger"), 0, NULL);
}

SowGame *
sow_game_setup_against (const SowGamePageClass *page_class,
                        const char *name,
                        const char *strategy,
                        GVariant *settings,
                        guint64 seed,
                        GError **error)
{
  g_autoptr (SowGame) last = sow_game_setup_recall (page_class, seed);
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_autoptr (SowPlayer) person = choose_person (last, name);
  g_autoptr (SowPlayer) computer =
      sow_player_new (name, (sow_player_get_color (person) + 1) % SOW_N_COLORS, strategy);
  g_autoptr (SowRecord) record = NULL;

  g_list_store_splice (players, 0, 0, (gpointer[]){ person, computer }, 2);
  record = sow_record_new (page_class->game->kind, G_LIST_MODEL (players), 0, settings, seed);

  return sow_game_new (page_class->game->get_type (), record, error);
}
