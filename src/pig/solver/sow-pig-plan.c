/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/solver/sow-pig-plan.h"

#include <string.h>

#define MAX_TOTAL (SOW_PIG_MAX_GOAL + SOW_PIG_MAX_POINTS)

/* A turn total that is less likely than this is dropped, because smaller doubles lose precision.
 * Even 1000 heads in a row are above it, but a die on which most faces lose can go below. */
#define UNREACHABLE 1e-305

/* The share of a plan's successes that a higher score must reach to be worth keeping. */
#define NEGLIGIBLE 1e-20

struct _SowPigPlanner
{
  SowPigDecider *decider;
  SowPigDiceOdds dice;
  gboolean counts_rolls;

  /* By turn total: the chance to be there after an even and an odd number of rolls, and to bank. */
  double reached[2][MAX_TOTAL];
  double banked[MAX_TOTAL];
  int least;
  int most;
  SowPigPosition furthest;

  SowPigPlan plan;
  double chances[MAX_TOTAL];
  gint16 points[MAX_TOTAL];
  guint max_stops;
};

static void
add_stop (SowPigPlanner *self, const SowPigPosition *position, double chance)
{
  SowPigPlan *plan = &self->plan;

  if (plan->n_stops == self->max_stops)
    {
      self->max_stops = 2 * self->max_stops + SOW_PIG_MAX_POINTS;
      plan->stops = g_renew (guint32, plan->stops, self->max_stops);
    }

  plan->stops[plan->n_stops++] = SOW_PIG_STOP (position->rolls, position->turn);
  plan->success += chance;
  self->least = MIN (self->least, position->turn);
  self->most = MAX (self->most, position->turn);
  self->banked[position->turn] += chance;
}

/* Takes every turn total from @low to @high one roll further, and moves them to the range that
 * results. Unless rolls count, it carries on to the end of the turn, and leaves the range empty. */
static void
walk (SowPigPlanner *self, SowPigPosition position, int *low, int *high)
{
  const SowPigDiceOdds *dice = &self->dice;
  double *from = self->reached[position.rolls % 2];
  double *to = self->counts_rolls ? self->reached[1 - position.rolls % 2] : from;
  int end = *high;

  position.turn = *low;
  *low = G_MAXINT;

  for (; position.turn <= end; position.turn++)
    {
      double chance = from[position.turn];
      double holds;

      from[position.turn] = 0;
      if (chance > 0)
        self->furthest = position;
      if (chance < UNREACHABLE)
        continue;

      holds = sow_pig_decider_ask (self->decider, &position);
      if (holds > 0)
        add_stop (self, &position, chance * holds);
      if (holds == 1)
        continue;
      if (holds > 0)
        chance *= 1 - holds;

      for (guint i = 0; i < dice->n_gains; i++)
        to[position.turn + dice->points[i]] += chance * dice->chances[i];

      self->plan.limit = MAX (self->plan.limit, position.turn + 1);
      self->plan.roll_limit = position.rolls + 1;
      *high = position.turn + dice->points[0];
      if (self->counts_rolls)
        *low = MIN (*low, position.turn + 1);
      else
        end = *high;
    }
}

/* The walk has left the limits just past the furthest that it rolled. The plan is plain if it
 * never holds short of both. */
static void
settle_limits (SowPigPlan *plan, gboolean counts_rolls)
{
  if (!counts_rolls)
    plan->roll_limit = MAX_TOTAL;

  plan->is_plain = TRUE;
  for (guint i = 0; i < plan->n_stops; i++)
    if ((int) (plan->stops[i] & 0xffff) < plan->limit &&
        (int) (plan->stops[i] >> 16) < plan->roll_limit)
      plan->is_plain = FALSE;

  if (!plan->is_plain)
    {
      plan->limit = plan->points[0];
      plan->roll_limit = MAX_TOTAL;
    }
}

/* Moves what has been banked into the plan, and leaves nothing behind for the next. */
static void
collect_chances (SowPigPlanner *self)
{
  SowPigPlan *plan = &self->plan;

  for (int points = self->least; points <= self->most; points++)
    {
      double chance = self->banked[points];

      self->banked[points] = 0;
      if (points == self->least || chance / plan->success >= NEGLIGIBLE)
        {
          plan->chances[plan->n_chances] = chance;
          plan->points[plan->n_chances++] = points;
        }
    }
}

SowPigPlanner *
sow_pig_planner_new (const SowPigVariant *variant, SowPigDecider *decider)
{
  SowPigPlanner *self = g_new0 (SowPigPlanner, 1);

  self->decider = decider;
  self->dice = sow_pig_dice_odds_for_variant (variant);
  self->counts_rolls = sow_pig_decider_counts_rolls (decider);

  return self;
}

void
sow_pig_planner_free (SowPigPlanner *self)
{
  g_free (self->plan.stops);
  g_free (self);
}

const SowPigPlan *
sow_pig_planner_plan (SowPigPlanner *self, int score, int opponent)
{
  SowPigPlan *plan = &self->plan;
  int low = 0;
  int high = 0;

  *plan = (SowPigPlan){ .chances = self->chances, .points = self->points, .stops = plan->stops };
  self->least = G_MAXINT;
  self->most = 0;
  self->reached[0][0] = 1;

  for (int rolls = 0; low <= high; rolls++)
    walk (self, (SowPigPosition){ score, opponent, .rolls = rolls }, &low, &high);

  /* The plan needs somewhere to stop, even if no game will ever get there. */
  plan->is_hopeless = plan->n_stops == 0;
  if (plan->is_hopeless)
    add_stop (self, &self->furthest, UNREACHABLE);

  collect_chances (self);
  settle_limits (plan, self->counts_rolls);

  return plan;
}

gboolean
sow_pig_plan_stops_at (const SowPigPlan *self, guint32 place)
{
  const guint32 *first = self->stops;

  /* Unlike bsearch(), this has no branch for the dice to make unpredictable. */
  for (guint n = self->n_stops; n > 1; n -= n / 2)
    first += first[n / 2] <= place ? n / 2 : 0;

  return *first == MIN (place, self->stops[self->n_stops - 1]);
}

gsize
sow_pig_plan_get_size (const SowPigPlan *self)
{
  return sizeof *self + self->n_chances * (sizeof (double) + sizeof (gint16)) +
         self->n_stops * sizeof (guint32);
}

SowPigPlan *
sow_pig_plan_copy (const SowPigPlan *self)
{
  SowPigPlan *copy = g_malloc (sow_pig_plan_get_size (self));

  *copy = *self;
  copy->chances = memcpy (copy + 1, self->chances, self->n_chances * sizeof (double));
  copy->stops =
      memcpy (copy->chances + copy->n_chances, self->stops, self->n_stops * sizeof (guint32));
  copy->points =
      memcpy (copy->stops + copy->n_stops, self->points, self->n_chances * sizeof (gint16));

  return copy;
}

guint
sow_pig_plan_hash (gconstpointer plan)
{
  const SowPigPlan *self = plan;
  guint hash = 0;

  for (guint i = 0; i < self->n_stops; i++)
    hash = hash * 1000003 + self->stops[i];

  return hash;
}

gboolean
sow_pig_plan_equal (gconstpointer a, gconstpointer b)
{
  const SowPigPlan *one = a;
  const SowPigPlan *other = b;

  return one->n_stops == other->n_stops &&
         memcmp (one->stops, other->stops, one->n_stops * sizeof (guint32)) == 0;
}
