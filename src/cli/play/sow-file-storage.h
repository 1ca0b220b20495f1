/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-storage.h"

G_BEGIN_DECLS

/* Saves a session's game as the record file at @path, and then into @history unless that is NULL.
 * It cannot resume a game. */
#define SOW_TYPE_FILE_STORAGE (sow_file_storage_get_type ())
G_DECLARE_FINAL_TYPE (SowFileStorage, sow_file_storage, SOW, FILE_STORAGE, GObject)

SowStorage *sow_file_storage_new (const char *path, SowStorage *history);

G_END_DECLS
