/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-game.h"

G_BEGIN_DECLS

/* sow_game_new() for whichever game @record is of. It refuses a kind that it does not know. */
SowGame *sow_any_game_new (SowRecord *record, GError **error);

G_END_DECLS
