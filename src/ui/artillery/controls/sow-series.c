/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-series.h"

#include "core/sow-data.h"

static GVariant *
describe_setup (SowRecord *record)
{
  GVariantBuilder setup = SOW_DATA_OBJECT_INIT;

  sow_players_write (sow_record_get_players (record), &setup);
  sow_data_add (&setup, "settings", sow_record_get_settings (record));

  return sow_data_end (&setup);
}

static gboolean
have_same_setup (SowRecord *a, SowRecord *b)
{
  g_autoptr (GVariant) a_setup = describe_setup (a);
  g_autoptr (GVariant) b_setup = describe_setup (b);

  return g_variant_equal (a_setup, b_setup);
}

void
sow_series_follow (SowSeries *self, SowGame *game)
{
  SowRecord *record = sow_game_get_record (game);

  if (self->record != NULL && !have_same_setup (self->record, record))
    sow_series_clear (self);
  if (g_set_object (&self->record, record))
    self->counted = FALSE;

  if (self->counted || sow_world_get_position (SOW_WORLD (game))->phase != SOW_PHASE_OVER)
    return;

  self->counted = TRUE;
  self->n_games++;
  for (guint seat = 0; seat < sow_game_get_n_players (game); seat++)
    self->wins[seat] += sow_result_has_won (sow_record_get_result (record), seat);
}

void
sow_series_clear (SowSeries *self)
{
  g_clear_object (&self->record);
  *self = (SowSeries){ 0 };
}
