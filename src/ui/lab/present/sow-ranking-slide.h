/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/lab/present/sow-slide.h"

G_BEGIN_DECLS

/* Reveals the ranking one place at a time, from the last to the first, and ends on a podium. */
#define SOW_TYPE_RANKING_SLIDE (sow_ranking_slide_get_type ())
G_DECLARE_FINAL_TYPE (SowRankingSlide, sow_ranking_slide, SOW, RANKING_SLIDE, SowSlide)

G_END_DECLS
