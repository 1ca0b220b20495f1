/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-open-game.h"

#include "core/sow-error.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"
#include "ui/common/sow-services.h"

static SowGame *
open_record (SowRecord *record, GError **error)
{
  sow_fail (error, "No such game");
  return NULL;
}

SowGame *
sow_open_game_file (const char *path, GError **error)
{
  g_autoptr (SowRecord) record = sow_record_load (path, error);

  return record != NULL ? open_record (record, error) : NULL;
}

SowGame *
sow_open_saved_game (const char *id, GError **error)
{
  g_autoptr (SowRecord) record = sow_database_load_game (sow_get_database (), id, error);

  return record != NULL ? open_record (record, error) : NULL;
}
