/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-move.h"

G_BEGIN_DECLS

/* What the gunners share. All of it is for the current seat. */

/* A shot that came down so near has found the range. */
#define SOW_NEAR 70
/* On a target so near, a large weapon would reach the gunner too. */
#define SOW_TOO_CLOSE 260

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

/* The same for a shell of @weapon in the position's wind. A beam is aimed straight. */
gboolean sow_gunnery_solve_for (const SowPosition *position,
                                SowPoint target,
                                double elevation,
                                SowItem weapon,
                                SowAim *aim);

/* The nearest opponent, passing over those that cannot be hurt yet if there is another. */
const SowTank *sow_gunnery_find_target (const SowPosition *position);

/* Fires with the velocity off by up to the share @error. Large errors are likelier than small ones,
 * which makes for near misses rather than for lucky hits and wild shots. */
SowMove sow_gunnery_fire (const SowPosition *position,
                          SowAim aim,
                          SowItem weapon,
                          double error,
                          SowRandom *random);

/* The first in stock of @weapons, which end with the plain shell. In a draft that may be none of
 * them, but the dearest weapon that is left. */
SowItem sow_gunnery_prefer (const SowTank *tank, const SowItem *weapons);

/* The dearest of the weapons that @stock has any of, or the plain shell. */
SowItem sow_gunnery_find_dearest (const int stock[SOW_N_ITEMS]);

/* Whether the tank at @seat is buried, in the flood or beside an opponent's mine. */
gboolean sow_gunnery_is_trapped (const SowPosition *position, guint seat);

/* About how far from its mark a plain shell can come down and still hurt a tank, with some to
 * spare. */
double sow_gunnery_get_leeway (const SowPosition *position);

/* The share by which a velocity is off if a shot at @distance misses by @miss. */
double sow_gunnery_share_error (double miss, double distance);

G_END_DECLS
