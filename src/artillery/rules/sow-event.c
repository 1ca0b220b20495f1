/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/rules/sow-event.h"

#include <glib/gi18n.h>
#include <math.h>

#include "artillery/match/sow-position-data.h"
#include "artillery/rules/sow-rules.h"
#include "core/sow-data.h"
#include "core/sow-error.h"

/* No shell flies so far from the field. */
#define MAX_COORDINATE 100000

G_STATIC_ASSERT (sizeof (SowPoint) == 2 * sizeof (double));

static void
read_path (SowPath *path, SowReader *reader)
{
  double numbers[2 * SOW_MAX_PATH_POINTS];

  path->n_points = sow_reader_length (reader, "path", 4, G_N_ELEMENTS (numbers)) / 2;
  sow_reader_numbers (reader, "path", -MAX_COORDINATE, MAX_COORDINATE, numbers, 2 * path->n_points);

  for (guint i = 0; i < path->n_points; i++)
    path->points[i] = (SowPoint){ numbers[2 * i], numbers[2 * i + 1] };
}

/* How many of @item the move gives to the tank that makes it. */
static int
get_stock_change (const SowMove *move, SowItem item)
{
  switch (move->kind)
    {
    case SOW_MOVE_FIRE:
    case SOW_MOVE_SELL:
    case SOW_MOVE_USE:
      return -(item == move->item && item != SOW_ITEM_SHELL);
    case SOW_MOVE_BUY:
    case SOW_MOVE_PICK:
      return item == move->item;
    case SOW_MOVE_SHIELD:
      return -(item == SOW_ITEM_SHIELD);
    default:
      return 0;
    }
}

/* Only a shot takes health. Only a repair or a draining weapon gives any, to the tank that moves.
 */
static gboolean
health_follows (const SowEvent *self, guint seat)
{
  const SowMove *move = &self->move;
  int gain = self->after.tanks[seat].health - self->before.tanks[seat].health;
  gboolean heals = move->kind == SOW_MOVE_FIRE
                       ? sow_item_has_trait (move->item, SOW_TRAIT_DRAINING)
                       : move->kind == SOW_MOVE_USE && move->item == SOW_ITEM_REPAIR;

  if (gain < 0)
    return sow_move_ends_turn (move) && !self->before.tanks[seat].drafted;

  return gain == 0 || (heals && seat == self->before.seat);
}

/* How far the move may take the tank at @seat. A teleport moves only the tank that fires it. */
static int
get_range (const SowEvent *self, guint seat)
{
  const SowMove *move = &self->move;
  gboolean mover = seat == self->before.seat;

  if (move->kind != SOW_MOVE_FIRE)
    return mover ? ABS (move->distance) : 0;

  return sow_item_has_trait (move->item, SOW_TRAIT_MOVING) &&
                 (mover || move->item != SOW_ITEM_TELEPORT)
             ? G_MAXINT
             : 0;
}

static gboolean
tank_follows (const SowEvent *self, guint seat)
{
  const SowTank *before = &self->before.tanks[seat];
  const SowTank *after = &self->after.tanks[seat];
  gboolean mover = seat == self->before.seat;
  gboolean shot = sow_move_ends_turn (&self->move);
  gboolean won = shot && (sow_position_get_round_winners (&self->after) & 1u << seat) != 0;

  if (after->score.rounds_won != before->score.rounds_won + won ||
      after->score.shots != before->score.shots + (mover && shot) ||
      after->full_health != before->full_health)
    return FALSE;

  /* A new round brings new tanks. */
  if (self->before.phase == SOW_PHASE_ROUND_OVER)
    return after->health > 0;

  for (guint item = 0; item < SOW_N_ITEMS; item++)
    {
      int expected = before->stock[item] + (mover ? get_stock_change (&self->move, item) : 0);
      gboolean may_be_spent = shot && item == SOW_ITEM_PARACHUTE;

      if (may_be_spent ? after->stock[item] > expected : after->stock[item] != expected)
        return FALSE;
    }

  return health_follows (self, seat) && after->fuel <= before->fuel &&
         fabs (after->base.x - before->base.x) <= get_range (self, seat);
}

static gboolean
turn_follows (const SowEvent *self)
{
  const SowPosition *before = &self->before;
  const SowPosition *after = &self->after;
  gboolean shot = sow_move_ends_turn (&self->move);
  gboolean passed_on = after->seat == sow_position_get_next_seat (after, before->seat);

  if (after->turns != before->turns + shot ||
      after->round != before->round + (before->phase == SOW_PHASE_ROUND_OVER))
    return FALSE;

  if (shot && !sow_position_get_rules (before)->blast_damage &&
      (self->outcome == SOW_OUTCOME_HIT) != (sow_position_get_opponents (after, before->seat) !=
                                             sow_position_get_opponents (before, before->seat)))
    return FALSE;

  if (shot)
    return after->phase == SOW_PHASE_PLAYING ? passed_on : !sow_position_is_contested (after);
  if (self->move.kind == SOW_MOVE_READY)
    return before->phase == SOW_PHASE_ROUND_OVER ||
           after->seat == sow_position_get_next_shopper (before);
  if (self->move.kind == SOW_MOVE_PICK)
    return passed_on;

  return after->phase == before->phase && after->seat == before->seat;
}

/* Only a new round fills the pool, and only a pick takes from it. */
static gboolean
pool_follows (const SowEvent *self)
{
  for (guint item = 0; item < SOW_N_ITEMS; item++)
    if (self->after.pool[item] !=
        self->before.pool[item] - (self->move.kind == SOW_MOVE_PICK && item == self->move.item))
      return self->before.phase == SOW_PHASE_ROUND_OVER;

  return TRUE;
}

static gboolean
check_follows (const SowEvent *self, GError **error)
{
  gboolean follows = turn_follows (self) && pool_follows (self);

  for (guint seat = 0; seat < self->before.n_tanks; seat++)
    follows = follows && tank_follows (self, seat);

  return follows || sow_fail (error, _ ("The position after this move cannot follow from it"));
}

void
sow_event_write (const SowPosition *before,
                 const SowMove *move,
                 SowRandom *random,
                 GVariantBuilder *object)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (SowPoint));
  gboolean shot = move->kind == SOW_MOVE_FIRE;
  SowPosition after = *before;
  SowOutcome outcome = sow_rules_apply (&after, move, random, path);
  gboolean round_begins = before->phase != SOW_PHASE_PLAYING && after.phase == SOW_PHASE_PLAYING;

  sow_move_write (move, object);
  if (shot)
    {
      sow_data_add_string (object, "outcome", sow_outcome_get_ids ()[outcome]);
      sow_data_add_numbers (object, "path", &g_array_index (path, double, 0), 2 * path->len);
    }

  /* The start of every turn is kept whole. */
  sow_data_add (object, "after", sow_position_to_data (&after, before, shot || round_begins));
}

gboolean
sow_event_read (SowEvent *self, const SowPosition *before, GVariant *data, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (data);
  g_auto (SowReader) after = sow_reader_open_member (&reader, "after");
  gboolean shot;

  if (!sow_move_from_data (&self->move, data, &before->settings.field, error) ||
      !sow_move_check_possible (&self->move, before, error))
    return FALSE;

  shot = self->move.kind == SOW_MOVE_FIRE;
  if (shot)
    {
      self->outcome = sow_reader_choice (&reader, "outcome", sow_outcome_get_ids ());
      read_path (&self->path, &reader);
    }

  self->before = self->after = *before;
  sow_position_read (&self->after, &after, shot);

  return sow_reader_finish (&reader, error) && sow_position_check (&self->after, error) &&
         check_follows (self, error);
}

int
sow_event_get_loss (const SowEvent *self, guint seat)
{
  if (self->before.tanks[seat].drafted)
    return self->after.tanks[1 - seat].points - self->before.tanks[1 - seat].points;

  return MAX (self->before.tanks[seat].health - self->after.tanks[seat].health, 0);
}

int
sow_event_get_miss (const SowEvent *self)
{
  guint seat = self->before.seat;
  double from = self->before.tanks[seat].base.x;
  double x = self->outcome == SOW_OUTCOME_OUT ? from + self->after.tanks[seat].memory.reach
                                              : self->path.points[self->path.n_points - 1].x;
  double target = self->before.tanks[sow_position_find_opponent (&self->before, seat, x)].base.x;
  gboolean rightward = target > from;

  /* A shell that has come in through the other side nears its target from behind. */
  for (guint i = 1; i < self->path.n_points; i++)
    if (sow_point_has_wrapped (self->path.points[i - 1], self->path.points[i]))
      rightward = self->path.points[i].x < self->path.points[i - 1].x;

  return round (rightward ? x - target : target - x);
}

gboolean
sow_event_has_sudden_death (const SowEvent *self)
{
  return self->before.sudden_death && self->after.laps > self->before.laps;
}
