/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-round.h"
#include "artillery/weapons/sow-firing.h"
#include "artillery/world/sow-world.h"

/* What the artillery tests and the benchmark set their scenes with. */

/* How rounds between veterans go. */
typedef struct
{
  /* Shots a round: the mean, and what a tenth of rounds take at most and at least. */
  double shots;
  int few;
  int many;
  /* The share of all shots that hit, and of a tank's first, second and third. */
  double hits;
  double early_hits[3];
} FieldPace;

FieldPace field_measure_pace (guint n_tanks, SowFieldSize size, guint n_rounds);

/* The mode's defaults, on another field. */
SowWorldSettings field_get_usual_settings (SowMode mode, SowFieldSize size);

/* Players named Ada, Bob and so on, from a list such as "person ace". */
GListModel *field_new_players (const char *gunners);

SowGame *field_new_world (const SowWorldSettings *settings, GListModel *players, guint64 seed);

/* Flat ground and no wind, with tanks at 112 and 912 that a first shot can destroy. */
SowWorldSettings field_get_settings (SowMode mode);
SowPosition field_get_position (SowMode mode);

/* Such a Battle, in which Ada has one of everything and Bob has no parachute. */
SowPosition field_set_scene (void);

/* Raises a ridge with straight flanks, and the tanks with it. A negative @height digs a trough. */
void field_add_ridge (SowPosition *position, double x, double height, double half_width);

/* Fires at 65° at the ground at @x. The second does so on a copy, and gives the health Bob lost. */
const SowShot *field_lob (SowPosition *position, SowItem weapon, double x);
int field_try_lob (SowPosition position, SowItem weapon, double x);

/* Makes a move, which must be legal. */
void field_apply (SowPosition *position, SowMove move);

/* Asserts that a move is refused with @message. */
void field_assert_refused (const SowPosition *position, SowMove move, const char *message);

/* Two people on that flat ground. */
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
