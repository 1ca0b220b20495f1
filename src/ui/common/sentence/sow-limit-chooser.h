/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/sentence/sow-pig-sentence.h"

G_BEGIN_DECLS

/* The part of the sentence builder that says when to stop: a drop-down, and a box for each number
 * that its choice needs.
 *
 * Signal: "changed". */
#define SOW_TYPE_LIMIT_CHOOSER (sow_limit_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SowLimitChooser, sow_limit_chooser, SOW, LIMIT_CHOOSER, AdwBin)

SowPigLimit sow_limit_chooser_get_limit (SowLimitChooser *self);
void sow_limit_chooser_set_limit (SowLimitChooser *self, SowPigLimit limit);

G_END_DECLS
