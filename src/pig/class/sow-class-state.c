/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/class/sow-class-state.h"

void
sow_class_state_init (SowClassState *self, const SowClassRules *rules, guint n_players)
{
  *self = (SowClassState){
    .rules = *rules,
    .round = 1,
    .n_standing = n_players,
    .n_players = n_players,
  };
}

gboolean
sow_class_state_is_round_over (const SowClassState *self)
{
  return self->failure != 0 || self->n_standing == 0;
}

gboolean
sow_class_state_is_over (const SowClassState *self)
{
  return self->round == self->rules.rounds && sow_class_state_is_round_over (self);
}

gboolean
sow_class_state_may_sit (const SowClassState *self, guint seat)
{
  return self->rolls > 0 && self->failure == 0 && self->seats[seat].sat_after == 0;
}

gboolean
sow_class_state_may_stand (const SowClassState *self, guint seat)
{
  return self->rolls > 0 && self->seats[seat].sat_after == self->rolls &&
         !sow_class_state_is_over (self);
}

SowPigPosition
sow_class_state_get_position (const SowClassState *self, guint seat)
{
  SowPigPosition position = { self->seats[seat].score, 0, self->total, self->rolls };

  for (guint other = 0; other < self->n_players; other++)
    if (other != seat)
      position.opponent = MAX (position.opponent, self->seats[other].score);

  return position;
}

guint
sow_class_state_get_place (const SowClassState *self, guint seat)
{
  guint place = 1;

  for (guint other = 0; other < self->n_players; other++)
    place += self->seats[other].score > self->seats[seat].score;

  return place;
}

static int
compare_seats (gconstpointer a, gconstpointer b, gpointer state)
{
  const SowClassSeat *seats = ((const SowClassState *) state)->seats;

  return seats[*(const guint8 *) b].score - seats[*(const guint8 *) a].score;
}

void
sow_class_state_sort_seats (const SowClassState *self, guint8 *seats)
{
  for (guint seat = 0; seat < self->n_players; seat++)
    seats[seat] = seat;
  g_qsort_with_data (seats, (int) self->n_players, sizeof *seats, compare_seats, (gpointer) self);
}

void
sow_class_state_begin_round (SowClassState *self)
{
  if (!sow_class_state_is_round_over (self) || sow_class_state_is_over (self))
    return;

  self->round++;
  self->rolls = self->total = self->failure = 0;
  self->n_standing = self->n_players;
  for (guint seat = 0; seat < self->n_players; seat++)
    self->seats[seat] = (SowClassSeat){ .score = self->seats[seat].score };
}

void
sow_class_state_roll (SowClassState *self, const guint8 *faces)
{
  int outcome = sow_pig_variant_score (self->rules.dice, faces);

  sow_class_state_begin_round (self);
  self->rolls++;
  if (outcome < SOW_PIG_BUST)
    self->total += outcome;
  else
    self->failure = outcome;

  for (guint seat = 0; outcome == SOW_PIG_WIPE_OUT && seat < self->n_players; seat++)
    if (self->seats[seat].sat_after == 0)
      self->seats[seat] = (SowClassSeat){ .gain = -self->seats[seat].score };
}

void
sow_class_state_sit (SowClassState *self, guint seat)
{
  self->seats[seat] =
      (SowClassSeat){ self->seats[seat].score + self->total, self->rolls, self->total };
  self->n_standing--;
}

void
sow_class_state_stand (SowClassState *self, guint seat)
{
  self->seats[seat] = (SowClassSeat){ .score = self->seats[seat].score - self->total };
  self->n_standing++;
}
