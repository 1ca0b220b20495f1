/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-open-game.h"

#include <glib/gi18n.h>

#include "core/game/sow-registry.h"
#include "core/sow-error.h"
#include "store/sow-record-file.h"
#include "store/sow-saved-games.h"

SowGame *
sow_read_game_file (GFile *file, GError **error)
{
  g_autofree char *path = g_file_get_path (file);
  g_autoptr (SowRecord) record = NULL;

  if (path != NULL)
    record = sow_record_load (path, error);
  else
    sow_fail (error, _ ("Only files on this computer can be opened"));

  return record != NULL ? sow_registry_open (record, error) : NULL;
}

void
sow_open_game_file (SowDiskTask *task)
{
  task->result = sow_read_game_file (task->object, &task->error);
}

void
sow_open_saved_game (SowDiskTask *task)
{
  g_autoptr (SowRecord) record = sow_database_load_game (
      task->database, g_variant_get_string (task->arguments, NULL), &task->error);

  if (record != NULL)
    task->result = sow_registry_open (record, &task->error);
}
