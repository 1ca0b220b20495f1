/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/game/sow-result.h"

void
sow_result_rank (SowResult *self, const int *scores, guint n_players)
{
  self->over = TRUE;
  for (guint seat = 0; seat < n_players; seat++)
    {
      self->places[seat] = 1;
      for (guint other = 0; other < n_players; other++)
        self->places[seat] += scores[other] > scores[seat];
    }
}

gboolean
sow_result_has_won (const SowResult *self, guint seat)
{
  return self->places[seat] == 1;
}

guint
sow_result_count_winners (const SowResult *self)
{
  guint n_winners = 0;

  for (guint seat = 0; seat < SOW_MAX_PLAYERS; seat++)
    n_winners += sow_result_has_won (self, seat);

  return n_winners;
}
