/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <stdint.h>

#include "core/game/sow-registry.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "games/sow-games.h"
#include "store/sow-record-file.h"

#define STEP_SECONDS 0.5

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* What has been accepted can be written, and reads back as the same. */
static void
check_round_trip (SowRecord *record)
{
  g_autofree char *json = sow_record_to_json (record);
  g_autoptr (GBytes) bytes = g_bytes_new_static (json, strlen (json));
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRecord) again = sow_record_new_from_json (bytes, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (sow_record_get_n_events (again), ==, sow_record_get_n_events (record));
}

/* It also plays out in time, as a replay shows it. */
static void
check_replay (SowRecord *record)
{
  g_autoptr (SowRecord) beginning = sow_record_copy (record, 0);
  g_autoptr (SowGame) game = sow_registry_open (beginning, NULL);

  for (guint i = 0; i < sow_record_get_n_events (record); i++)
    {
      g_assert_true (sow_game_replay (game, sow_record_get_event (record, i), NULL));
      while (sow_game_get_busy (game))
        sow_game_advance (game, STEP_SECONDS);
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SowRecord) record = NULL;
  g_autoptr (SowGame) game = NULL;
  g_autofree char *printable = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  sow_games_register ();
  record = sow_record_new_from_json (bytes, &error);
  game = record != NULL ? sow_registry_open (record, &error) : NULL;

  if (game != NULL)
    {
      check_round_trip (sow_game_get_record (game));
      check_replay (sow_game_get_record (game));
      return 0;
    }

  g_assert_true (error->domain == SOW_ERROR);
  printable = sow_text_printable (error->message);
  g_assert_cmpstr (error->message, ==, printable);

  return 0;
}
