/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-round.h"
#include "artillery/weapons/sow-firing.h"
#include "artillery/world/sow-world.h"

/* What the artillery tests and the benchmark set their scenes with. */

/* Players named Ada, Bob and so on, from a list such as "person ace". */
GListModel *field_new_players (const char *gunners);

SowGame *field_new_world (const SowWorldSettings *settings, GListModel *players, guint64 seed);

/* Flat ground and no wind, with tanks at 112 and 912 that a first shot can destroy. */
SowWorldSettings field_get_settings (SowMode mode);
SowPosition field_get_position (SowMode mode);

/* Two people under those settings. */
SowGame *field_new_duel (SowMode mode);

/* Settings and gunners drawn from all that there are, teams and handicaps too. */
GListModel *field_draw_match (SowWorldSettings *settings, SowRandom *random);

/* The aim that takes the current tank's shell through a point, found by trial and error. */
SowAim field_aim_at (const SowPosition *position, double angle, double x, double y);

/* Fires, and runs the shot to its end. The result lasts until the next call. */
const SowShot *field_fire (SowPosition *position, SowAim aim, SowItem weapon);

/* These start a move, which must be legal: the given one, or the current gunner's. */
void field_play (SowGame *game, SowMove move);
void field_play_gunner (SowGame *game);

/* Plays the current event out at 60 frames a second, and returns the seconds that it took. */
double field_watch (SowGame *game);

/* Lets the gunners play to the end, with no time passing. */
void field_finish (SowGame *game);
