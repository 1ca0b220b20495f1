/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-setup-dialog.h"

G_BEGIN_DECLS

/* New Game for Pig. */
#define SOW_TYPE_PIG_SETUP (sow_pig_setup_get_type ())
G_DECLARE_FINAL_TYPE (SowPigSetup, sow_pig_setup, SOW, PIG_SETUP, SowSetupDialog)

G_END_DECLS
