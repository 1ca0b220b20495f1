/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-game.h"
#include "ui/common/sow-disk-task.h"

G_BEGIN_DECLS

/* A new game, of whichever kind, from the record in @file. It waits for the disk. */
SowGame *sow_read_game_file (GFile *file, GError **error);

/* Work for a SowDiskTask, whose result is a SowGame of whichever kind: from the record in the GFile
 * that is the task's object, or from the saved game whose id is its argument. */
void sow_open_game_file (SowDiskTask *task);
void sow_open_saved_game (SowDiskTask *task);

G_END_DECLS
