/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/sow-world.h"

G_BEGIN_DECLS

/* What is written on the sky: whose turn it is, the wind, the round and the last result. */
#define SOW_TYPE_HUD (sow_hud_get_type ())
G_DECLARE_FINAL_TYPE (SowHud, sow_hud, SOW, HUD, AdwBin)

void sow_hud_update (SowHud *self, SowWorld *world);

/* Shows plain @text, or nothing if it is NULL. */
void sow_hud_set_message (SowHud *self, const char *text);

G_END_DECLS
