/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-open-game.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "lab/sow-any-game.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"
#include "ui/common/sow-services.h"

SowGame *
sow_open_game_file (const char *path, GError **error)
{
  g_autoptr (SowRecord) record = NULL;

  if (path != NULL)
    record = sow_record_load (path, error);
  else
    sow_fail (error, _ ("Only files on this computer can be opened"));

  return record != NULL ? sow_any_game_new (record, error) : NULL;
}

SowGame *
sow_open_saved_game (const char *id, GError **error)
{
  g_autoptr (SowRecord) record = sow_database_load_game (sow_get_database (), id, error);

  return record != NULL ? sow_any_game_new (record, error) : NULL;
}
