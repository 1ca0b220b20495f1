/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/lab/present/sow-slide.h"

G_BEGIN_DECLS

/* A strategy plays, a turn for each step, while the class guesses its rule from a board of clues.
 * The last step gives the answer. */
#define SOW_TYPE_MYSTERY_SLIDE (sow_mystery_slide_get_type ())
G_DECLARE_FINAL_TYPE (SowMysterySlide, sow_mystery_slide, SOW, MYSTERY_SLIDE, SowSlide)

G_END_DECLS
