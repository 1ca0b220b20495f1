/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-advice.h"
#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* Works out advice on another thread. It emits "changed" when it is given a position, and again
 * when it has advice for it. */
#define SOW_TYPE_PIG_COACH (sow_pig_coach_get_type ())
G_DECLARE_FINAL_TYPE (SowPigCoach, sow_pig_coach, SOW, PIG_COACH, GObject)

SowPigCoach *sow_pig_coach_new (void);

/* Turns to the position that @game has now. With NULL, or a game that is over, it rests. */
void sow_pig_coach_watch (SowPigCoach *self, SowPigGame *game);

gboolean sow_pig_coach_is_resting (SowPigCoach *self);

/* The advice for that position, which the coach owns, or NULL if it has none yet. */
const SowPigAdvice *sow_pig_coach_get_advice (SowPigCoach *self);

G_END_DECLS
