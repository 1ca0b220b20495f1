/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/artillery/controls/sow-series.h"

G_BEGIN_DECLS

/* What is written on the sky: whose turn it is, the score, the wind and the last result. */
#define SOW_TYPE_HUD (sow_hud_get_type ())
G_DECLARE_FINAL_TYPE (SowHud, sow_hud, SOW, HUD, AdwBin)

/* Shows the turn, the score and the wind of @world, and leaves the message as it is. The score of a
 * single round is the tally of @series, which may be NULL. */
void sow_hud_update (SowHud *self, SowWorld *world, const SowSeries *series);

/* Puts the score under the turn rather than beside it. */
void sow_hud_set_narrow (SowHud *self, gboolean narrow);

/* Has the mascot give plain @hint above every message, or nothing if it is NULL. */
void sow_hud_set_hint (SowHud *self, const char *hint);

/* Shows what the recent shots in @world did, and under that the plain text @remark, which may be
 * NULL. The shots stay in view all through a turn, since the next aim is worked out from them. */
void sow_hud_show_message (SowHud *self, SowWorld *world, const char *remark);

/* Clears the sky, as while a shell flies. */
void sow_hud_hide_message (SowHud *self);

G_END_DECLS
