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

static SowGame *
deal_remembered (GType game_type, guint64 seed)
{
  g_autofree char *key = get_key (sow_game_type_get_kind (game_type));
  g_autoptr (GVariant) setup = g_settings_get_value (sow_get_settings (), key);
  g_autoptr (GVariant) settings =
      g_variant_lookup_value (setup, "settings", G_VARIANT_TYPE_VARDICT);
  g_autoptr (GListStore) players = sow_players_read (setup, NULL);

  return settings != NULL && players != NULL ? deal (game_type, players, settings, seed) : NULL;
}

void
sow_game_setup_remember (SowGame *game)
{
  SowRecord *record = sow_game_get_record (game);
  g_auto (GVariantBuilder) setup = SOW_DATA_OBJECT_INIT;
  g_autofree char *key = get_key (sow_record_get_kind (record));

  sow_players_write (sow_record_get_players (record), &setup);
  sow_data_add (&setup, "settings", sow_record_get_settings (record));
  g_settings_set_value (sow_get_settings (), key, g_variant_builder_end (&setup));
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
  return deal (page_class->game_type, players, settings, seed);
}
