/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-move.h"

G_BEGIN_DECLS

/* What the gunners share. All of it is for the current seat. */

/* The aim that passes through @target, at @elevation above the horizontal on the target's side and
 * in @wind, if no hill is in the way. Returns whether there is such an aim; if not, @aim is the
 * nearest legal one. */
gboolean sow_gunnery_solve (const SowPosition *position,
                            SowPoint target,
                            double elevation,
                            double wind,
                            SowAim *aim);

/* Whether an opponent's last shot came down within @margin of the tank. */
gboolean sow_gunnery_is_under_fire (const SowPosition *position, double margin);

G_END_DECLS
