/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/artillery/stage/sow-stage.h"

G_BEGIN_DECLS

/* What a world's events set off on a stage besides their sprites: sounds, flying earth, smoke,
 * soot, shakes, the end of a tank and the celebration of a win. None of it changes the game.
 *
 * What outlasts its move plays on by the frame clock, and then comes to rest. */
#define SOW_TYPE_EFFECTS (sow_effects_get_type ())
G_DECLARE_FINAL_TYPE (SowEffects, sow_effects, SOW, EFFECTS, GObject)

/* Follows @world, whose scene @stage has. The caller owns the result, and must drop it before the
 * scene changes. */
SowEffects *sow_effects_new (SowStage *stage, SowWorld *world);

/* Keeps the sounds back, or lets them play. */
void sow_effects_set_quiet (SowEffects *self, gboolean quiet);

/* Tells it that the stage has been moved on by @seconds of game time. */
void sow_effects_pass_time (SowEffects *self, double seconds);

/* Tells it of a new shell, which may be something that can be heard coming. */
void sow_effects_add_shell (SowEffects *self, const SowShell *shell);

G_END_DECLS
