/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* Knows the odds in a game, once it has solved it on another thread. It starts on that when it is
 * first asked, and emits "ready" when it is done. */
#define SOW_TYPE_PIG_COACH (sow_pig_coach_get_type ())
G_DECLARE_FINAL_TYPE (SowPigCoach, sow_pig_coach, SOW, PIG_COACH, GObject)

SowPigCoach *sow_pig_coach_new (void);

/* Returns whether it has filled in the @odds for whoever is to move in @game. */
gboolean sow_pig_coach_advise (SowPigCoach *self, SowPigGame *game, SowPigOdds *odds);

G_END_DECLS
