/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/game/sow-record.h"

G_BEGIN_DECLS

/* The charts of a whole-class game, beside an earlier one from the history. */
#define SOW_TYPE_CLASS_REVIEW_DIALOG (sow_class_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SowClassReviewDialog,
                      sow_class_review_dialog,
                      SOW,
                      CLASS_REVIEW_DIALOG,
                      AdwWindow)

/* It reviews a copy of @record. */
GtkWindow *sow_class_review_dialog_new (SowRecord *record);

G_END_DECLS
