/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/model/sow-pig-state.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pig/model/sow-pig-step.h"

/* Applies a roll's @outcome or a hold, and passes the dice on if that ends the turn. */
static SowPigLogEntry
step (SowPigState *self, int outcome, gboolean holds)
{
  int *score = &self->scores[self->seat];
  int before = *score + self->turn_total;
  SowPigLogEntry entry = { .seat = self->seat, .points = self->turn_total };
  int ends;

  SOW_PIG_STEP (*score, self->turn_total, outcome, SOW_PIG_MASK (holds != FALSE), ends);
  self->over = SOW_PIG_WINS (*score, self->settings.goal) != 0;

  entry.turn_total = self->turn_total;
  entry.score = *score;
  if (!holds)
    entry.points = ABS (*score + self->turn_total - before);

  self->rolls = ends ? 0 : self->rolls + 1;
  self->turns += ends != 0;
  if (ends && !self->over)
    self->seat = (self->seat + 1) % self->n_players;

  return entry;
}

static char *
describe_roll (const SowPigLogEntry *self, const SowPigVariant *variant, const char *name)
{
  if (sow_pig_variant_is_coin (variant))
    return g_strdup_printf (_ ("%s flips heads, for a turn total of %d."), name, self->turn_total);
  if (self->n_faces == 1)
    return g_strdup_printf (_ ("%s rolls %d, for a turn total of %d."), name, self->faces[0],
                            self->turn_total);

  return g_strdup_printf (_ ("%s rolls %d and %d, for a turn total of %d."), name, self->faces[0],
                          self->faces[1], self->turn_total);
}

static char *
describe_bust (const SowPigLogEntry *self, const SowPigVariant *variant, const char *name)
{
  if (sow_pig_variant_is_coin (variant))
    return g_strdup_printf (_ ("%s flips tails and scores nothing."), name);
  if (self->n_faces == 1)
    return g_strdup_printf (_ ("%s rolls %d and scores nothing."), name, self->faces[0]);

  return g_strdup_printf (_ ("%s rolls %d and %d and scores nothing."), name, self->faces[0],
                          self->faces[1]);
}

SowPigPosition
sow_pig_state_get_position (const SowPigState *self)
{
  SowPigPosition position = {
    .score = self->scores[self->seat],
    .turn = self->turn_total,
    .rolls = self->rolls,
  };

  for (guint seat = 0; seat < self->n_players; seat++)
    if (seat != self->seat)
      position.opponent = MAX (position.opponent, self->scores[seat]);

  return position;
}

SowPigLogEntry
sow_pig_state_roll (SowPigState *self, const guint8 *faces)
{
  int outcome = sow_pig_variant_score (self->settings.variant, faces);
  SowPigLogEntry entry = step (self, outcome, FALSE);

  entry.kind = outcome == SOW_PIG_WIPE_OUT ? SOW_PIG_LOG_ENTRY_WIPE_OUT
               : outcome == SOW_PIG_BUST   ? SOW_PIG_LOG_ENTRY_BUST
                                           : SOW_PIG_LOG_ENTRY_ROLL;
  entry.n_faces = self->settings.variant->n_dice;
  memcpy (entry.faces, faces, entry.n_faces);

  return entry;
}

SowPigLogEntry
sow_pig_state_hold (SowPigState *self)
{
  SowPigLogEntry entry = step (self, 0, TRUE);

  entry.kind = self->over ? SOW_PIG_LOG_ENTRY_WIN : SOW_PIG_LOG_ENTRY_BANK;

  return entry;
}

char *
sow_pig_log_entry_describe (const SowPigLogEntry *self,
                            const SowPigVariant *variant,
                            const char *name)
{
  switch (self->kind)
    {
    case SOW_PIG_LOG_ENTRY_ROLL:
      return describe_roll (self, variant, name);
    case SOW_PIG_LOG_ENTRY_BUST:
      return describe_bust (self, variant, name);
    case SOW_PIG_LOG_ENTRY_WIPE_OUT:
      return g_strdup_printf (_ ("%s rolls %d and %d and goes back to 0."), name, self->faces[0],
                              self->faces[1]);
    case SOW_PIG_LOG_ENTRY_BANK:
      /* Translators: the numbers are the points just banked and the new score. */
      return g_strdup_printf (_ ("%s holds, banks %d and has %d."), name, self->points,
                              self->score);
    case SOW_PIG_LOG_ENTRY_WIN:
      /* Translators: the numbers are the points just banked and the final score. */
      return g_strdup_printf (_ ("%s holds, banks %d and wins with %d!"), name, self->points,
                              self->score);
    }

  g_return_val_if_reached (NULL);
}
