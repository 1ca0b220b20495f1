/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"

G_BEGIN_DECLS

/* How a shell meets tanks, the ground and the sides. Real shots and predictions both fly by
 * sow_flight_step(), so a prediction is exactly what a plain shell would do. */

/* No shell stays in play for longer. */
#define SOW_MAX_FLIGHT_STEPS (15 * SOW_STEPS_PER_SECOND)

/* How a flight ends: on a tank, on the ground, or out of the field. */
typedef enum
{
  SOW_OUTCOME_HIT,
  SOW_OUTCOME_GROUND,
  SOW_OUTCOME_OUT,
} SowOutcome;

/* What became of a plain shell. */
typedef struct
{
  SowOutcome outcome;
  /* The seat that was hit, or -1. */
  int target;
  /* Where its centre was as the flight ended, part of the way through a step, and when. */
  SowPoint end;
  double time;
  /* Its highest point. */
  SowPoint apex;
  /* How far from the shooter's centre it ended. */
  double range;
} SowFlight;

/* What a shell ran into during a step. */
typedef struct
{
  SowOutcome outcome;
  /* The seat that was hit, or -1. */
  int target;
  /* How far through the step. */
  double fraction;
} SowContact;

/* The NULL-terminated "hit", "ground" and "out". */
const char *const *sow_outcome_get_ids (void);

/* A bit for each tank that stops a shell fired from @seat. */
guint sow_flight_get_obstacles (const SowPosition *position, guint seat);

/* Puts the first of @obstacles on the way from @from to @to into @contact, unless that already
 * holds something earlier. */
void sow_flight_find_tank (const SowPosition *position,
                           guint obstacles,
                           SowPoint from,
                           SowPoint to,
                           SowContact *contact);

/* Finds the first of @obstacles, the ground or an open side that @body met on its way from @from,
 * and puts it there. If it met none, a side that it crossed bounces or wraps it. */
gboolean sow_flight_collide (const SowPosition *position,
                             guint obstacles,
                             SowPoint from,
                             SowBody *body,
                             SowContact *contact);

/* Moves @body by one step through the position's wind and gravity, and then does the same. */
gboolean sow_flight_step (const SowPosition *position,
                          guint obstacles,
                          SowBody *body,
                          SowContact *contact);

/* Flies a plain shell from the tank at @seat, through the position's wind and gravity, which may
 * be set to anything in a copy, in Classic too. @path may be NULL. It is an array of SowPoint that
 * gets the place at launch and after each whole step; across wrapping sides it jumps. */
SowFlight sow_flight_predict (const SowPosition *position, guint seat, SowAim aim, GArray *path);

G_END_DECLS
