/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/model/sow-pig-dice-odds.h"
#include "pig/solver/sow-pig-decider.h"

G_BEGIN_DECLS

/* How a strategy plays one turn, and what comes of it. */
typedef struct
{
  /* The chance that it banks at all, and each number of points that it can bank, rising. */
  double success;
  int n_chances;
  double *chances;
  gint16 *points;
  /* Its success is too rare for a double, so those chances say no more than "almost never". */
  gboolean is_hopeless;

  /* A plain plan holds exactly when the turn total or the number of rolls reaches its limit, which
   * is the simulator's fast case. Any other rolls at least up to @limit, and then follows @stops.
   */
  gboolean is_plain;
  int limit;
  int roll_limit;

  /* Every place that it can reach and hold at, rising. They tell one plan from another. */
  guint n_stops;
  guint32 *stops;
} SowPigPlan;

/* A place in a turn. @rolls is 0 for a strategy that does not count them. */
#define SOW_PIG_STOP(rolls, turn) ((guint32) (rolls) << 16 | (guint32) (turn))

/* Whether it may hold at @place. Beyond its last stop, where only somebody else's play can have
 * led, it does. */
gboolean sow_pig_plan_stops_at (const SowPigPlan *self, guint32 place);

/* A copy in one block of memory, which is freed with g_free(), and the size of that block. */
SowPigPlan *sow_pig_plan_copy (const SowPigPlan *self);
gsize sow_pig_plan_get_size (const SowPigPlan *self);

guint sow_pig_plan_hash (gconstpointer plan);
gboolean sow_pig_plan_equal (gconstpointer a, gconstpointer b);

/* Works out plans, by following a turn through every way that the dice can fall. */
typedef struct _SowPigPlanner SowPigPlanner;

/* @decider must outlive it. */
SowPigPlanner *sow_pig_planner_new (const SowPigVariant *variant, SowPigDecider *decider);
void sow_pig_planner_free (SowPigPlanner *self);

/* The planner owns the plan, until the next call. */
const SowPigPlan *sow_pig_planner_plan (SowPigPlanner *self, int score, int opponent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowPigPlanner, sow_pig_planner_free)

G_END_DECLS
