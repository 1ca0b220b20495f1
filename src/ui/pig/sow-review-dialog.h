/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* Tells luck from skill in a game of Pig, which it works out on another thread. */
#define SOW_TYPE_REVIEW_DIALOG (sow_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SowReviewDialog, sow_review_dialog, SOW, REVIEW_DIALOG, AdwWindow)

/* Reviews @record as it stands now. */
GtkWindow *sow_review_dialog_new (SowRecord *record);

G_END_DECLS
