/* SPDX-License-Identifier: MIT */

#include "fixtures.h"

#include "core/sow-color.h"
#include "core/sow-error.h"

SowRecord *
toy_record_new (const char *names, guint64 seed)
{
  g_autoptr (GListModel) players = make_players (names);

  return sow_record_new ("toy", players, 0, g_variant_new_parsed ("{'goal': <int64 10>}"), seed);
}

SowGame *
toy_game_new (const char *names, guint64 seed)
{
  g_autoptr (SowRecord) record = toy_record_new (names, seed);
  g_autoptr (GError) error = NULL;
  SowGame *game = sow_game_new (TOY_TYPE_GAME, record, &error);

  g_assert_no_error (error);

  return game;
}

GListModel *
make_players (const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, ",", -1);
  GListStore *players = g_list_store_new (SOW_TYPE_PLAYER);

  for (guint i = 0; list[i] != NULL; i++)
    {
      const char *strategy = g_str_has_prefix (list[i], "Bot") ? "random" : NULL;
      g_autoptr (SowPlayer) player = sow_player_new (list[i], i % SOW_N_COLORS, strategy);

      g_list_store_append (players, player);
    }

  return G_LIST_MODEL (players);
}

guint
count_events (SowGame *game)
{
  return sow_record_get_n_events (sow_game_get_record (game));
}

GVariant *
parse_data (const char *text)
{
  g_autoptr (GError) error = NULL;
  GVariant *data = g_variant_parse (NULL, text, NULL, NULL, &error);

  g_assert_no_error (error);

  return data;
}

GVariant *
replace_member (GVariant *object, const char *key, const char *text)
{
  g_autoptr (GVariantDict) members = g_variant_dict_new (object);
  g_autoptr (GVariant) value = text != NULL ? parse_data (text) : NULL;

  g_variant_dict_remove (members, key);
  if (value != NULL)
    g_variant_dict_insert_value (members, key, value);

  return g_variant_ref_sink (g_variant_dict_end (members));
}

void
assert_fault (GError **error, const char *message)
{
  g_assert_nonnull (*error);
  g_assert_cmpstr ((*error)->message, ==, message);
  g_assert_cmpuint ((*error)->domain, ==, SOW_ERROR);
  g_clear_error (error);
}

void
count_call (guint *count)
{
  (*count)++;
}
