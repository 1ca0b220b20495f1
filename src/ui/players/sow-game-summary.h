/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-record.h"

G_BEGIN_DECLS

/* A game in a few words of translated plain text, from the heading of its record. The caller frees
 * each result. */

/* "Ann vs. Bob", or a list of more. */
char *sow_summarize_players (SowRecord *record);

/* "Ann won", "Draw" or "Unfinished". */
char *sow_summarize_result (SowRecord *record);

/* "Two-Dice Pig to 100" or "Battle". */
char *sow_summarize_settings (SowRecord *record);

/* The time of day if @time, in seconds since 1970, is today, and otherwise the date. */
char *sow_summarize_time (gint64 time);

G_END_DECLS
