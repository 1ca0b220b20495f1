/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-setup-dialog.h"

G_BEGIN_DECLS

/* New Game for Artillery: Classic, Battle or Draft, presets, the world's settings and its picture.
 */
#define SOW_TYPE_ARTILLERY_SETUP (sow_artillery_setup_get_type ())
G_DECLARE_FINAL_TYPE (SowArtillerySetup, sow_artillery_setup, SOW, ARTILLERY_SETUP, SowSetupDialog)

G_END_DECLS
