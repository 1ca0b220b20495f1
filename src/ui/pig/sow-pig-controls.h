/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/session/sow-session.h"
#include "ui/pig/sow-pig-coach.h"

G_BEGIN_DECLS

/* Roll and Hold, by button and by key, with the coach's odds and reason beneath. With real dice the
 * faces take Roll's place, and at the end Play Again and Review take the place of both. */
#define SOW_TYPE_PIG_CONTROLS (sow_pig_controls_get_type ())
G_DECLARE_FINAL_TYPE (SowPigControls, sow_pig_controls, SOW, PIG_CONTROLS, AdwBin)

/* Follows @session's present game, which is one of Pig. */
void sow_pig_controls_follow (SowPigControls *self, SowSession *session);

/* The coach whose advice they show, which they own. */
SowPigCoach *sow_pig_controls_get_coach (SowPigControls *self);

G_END_DECLS
