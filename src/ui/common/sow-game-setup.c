/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-game-setup.h"

#include "core/sow-data.h"
#include "ui/common/sow-services.h"

static char *
get_key (const char *kind)
{
  return g_strconcat (kind, "-setup", NULL);
}

static SowGame *
deal (GType game_type, GListStore *players, GVariant *settings, guint64 seed)
{
  g_autoptr (SowRecord) record = sow_record_new (sow_game_type_get_kind (game_type),
                                                 G_LIST_MODEL (players), 0, settings, seed);

  return sow_game_new (game_type, record, NULL);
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

static SowGame *
deal_remembered (GType game_type, guint64 seed)
{
  g_autoptr (GListStore) players = NULL;
  g_autoptr (GVariant) settings = NULL;

  if (!read_setup (sow_game_type_get_kind (game_type), &players, &settings))
    return NULL;

  return deal (game_type, players, settings, seed);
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
sow_game_setup_rename_player (const char *kind, const char *old_name, const char *new_name)
{
  g_autoptr (GListStore) players = NULL;
  g_autoptr (GVariant) settings = NULL;

  if (!read_setup (kind, &players, &settings))
    return;

  sow_players_rename (G_LIST_MODEL (players), old_name, new_name);
  write_setup (kind, G_LIST_MODEL (players), settings);
}

SowGame *
sow_game_setup_recall (const SowGamePageClass *page_class, guint64 seed)
{
  SowGame *game = deal_remembered (page_class->game_type, seed);
  g_autoptr (GListStore) players = NULL;
  g_autoptr (GVariant) settings = NULL;

  if (game != NULL)
    return game;

  players = g_list_store_new (SOW_TYPE_PLAYER);
  settings = page_class->get_default_setup (players);

  /* So that “Player 1” can be renamed in it like anyone else. */
  write_setup (sow_game_type_get_kind (page_class->game_type), G_LIST_MODEL (players), settings);
  return deal (page_class->game_type, players, settings, seed);
}
