/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-record.h"

G_BEGIN_DECLS

#define SOW_RECORD_FORMAT 1
#define SOW_RECORD_SUFFIX ".sowitzer"
#define SOW_RECORD_MAX_MEBIBYTES 64

/* Records as versioned JSON; see docs/formats.md. Reading checks a record's shape only: call
 * sow_game_new(), which finds illegal moves, before storing or showing one. Every failure to read
 * is a SOW_ERROR. */

/* The caller frees the result. */
char *sow_record_to_json (SowRecord *record);

/* Takes UTF-8 or UTF-16, with a byte order mark or without. */
SowRecord *sow_record_new_from_json (GBytes *json, GError **error);

/* Returns a new record. Errors name the file. */
SowRecord *sow_record_load (const char *path, GError **error);

/* Replaces the file whole or not at all. It keeps its mode, and a symbolic link to it stays a link.
 * Errors name @path. */
gboolean sow_record_save (SowRecord *record, const char *path, GError **error);

G_END_DECLS
