/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-setup-dialog.h"

G_BEGIN_DECLS

/* New Game for the whole class. Its players are a text to type, paste or fill from a saved class,
 * and without any the class scores on paper. */
#define SOW_TYPE_CLASS_SETUP (sow_class_setup_get_type ())
G_DECLARE_FINAL_TYPE (SowClassSetup, sow_class_setup, SOW, CLASS_SETUP, SowSetupDialog)

G_END_DECLS
