/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-view.h"

#include "core/sow-data.h"

static const char *const outcomes[] = {
  [SOW_PIG_LOG_ENTRY_ROLL] = "roll",         [SOW_PIG_LOG_ENTRY_BUST] = "bust",
  [SOW_PIG_LOG_ENTRY_WIPE_OUT] = "wipe-out", [SOW_PIG_LOG_ENTRY_BANK] = "bank",
  [SOW_PIG_LOG_ENTRY_WIN] = "win",
};

void
sow_pig_view_write_dice (const SowPigVariant *variant, const guint8 *faces, GVariantBuilder *view)
{
  g_auto (GVariantBuilder) dice = SOW_DATA_OBJECT_INIT;
  g_auto (GVariantBuilder) shown = SOW_DATA_LIST_INIT;

  sow_data_add_int (&dice, "count", variant->n_dice);
  sow_data_add_int (&dice, "faces", variant->n_faces);
  sow_data_add_boolean (&dice, "coin", variant->is_coin);
  for (guint i = 0; faces != NULL && i < variant->n_dice; i++)
    g_variant_builder_add (&shown, "v", g_variant_new_int64 (faces[i]));

  sow_data_add (view, "dice", g_variant_builder_end (&dice));
  sow_data_add (view, "faces", g_variant_builder_end (&shown));
}

static GVariant *
write_entry (const SowPigLogEntry *entry)
{
  g_auto (GVariantBuilder) object = SOW_DATA_OBJECT_INIT;

  sow_data_add_int (&object, "seat", entry->seat);
  sow_data_add_string (&object, "outcome", outcomes[entry->kind]);
  sow_data_add_int (&object, "points", entry->points);

  return g_variant_builder_end (&object);
}

static gboolean
is_rolling (SowGame *game)
{
  SowRecord *record = sow_game_get_record (game);

  return sow_game_get_busy (game) &&
         g_variant_lookup (sow_record_get_event (record, sow_record_get_n_events (record) - 1),
                           "faces", "*", NULL);
}

/* The state and the log leave out a move that is playing out, so they give no roll away. */
void
sow_pig_view_write (SowGame *game, guint seat, GVariantBuilder *view)
{
  const SowPigState *state = sow_pig_game_get_state (SOW_PIG_GAME (game));
  guint n_entries;
  const SowPigLogEntry *log = sow_pig_game_get_log (SOW_PIG_GAME (game), &n_entries);
  const SowPigLogEntry *last = n_entries > 0 ? &log[n_entries - 1] : NULL;
  g_auto (GVariantBuilder) scores = SOW_DATA_LIST_INIT;

  for (guint i = 0; i < state->n_players; i++)
    g_variant_builder_add (&scores, "v", g_variant_new_int64 (state->scores[i]));

  sow_pig_view_write_dice (state->settings.variant,
                           last != NULL && last->n_faces > 0 ? last->faces : NULL, view);
  sow_data_add_boolean (view, "real_dice", state->settings.real_dice);
  sow_data_add_int (view, "goal", state->settings.goal);
  sow_data_add (view, "scores", g_variant_builder_end (&scores));
  sow_data_add_int (view, "total", state->turn_total);
  sow_data_add_int (view, "turns", state->turns);
  sow_data_add_boolean (view, "rolling", is_rolling (game));
  if (last != NULL)
    sow_data_add (view, "last", write_entry (last));
}

void
sow_pig_view_list_moves (SowGame *game, guint seat, GStrvBuilder *moves)
{
  g_strv_builder_add (moves, "roll");
  if (sow_pig_game_get_turn_total (SOW_PIG_GAME (game)) > 0)
    g_strv_builder_add (moves, "hold");
}
