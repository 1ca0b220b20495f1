/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/lab/present/sow-slide.h"

G_BEGIN_DECLS

/* One slow game between any two entries, a turn for each step. It begins with the best two. */
#define SOW_TYPE_DUEL_SLIDE (sow_duel_slide_get_type ())
G_DECLARE_FINAL_TYPE (SowDuelSlide, sow_duel_slide, SOW, DUEL_SLIDE, SowSlide)

G_END_DECLS
