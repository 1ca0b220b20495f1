/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/game/sow-career.h"

static void
clear_standing (gpointer standing)
{
  g_free (((SowCareerStanding *) standing)->opponent);
}

static void
clear_total (gpointer total)
{
  g_array_unref (((SowTotal *) total)->values);
}

SowCareer *
sow_career_new (void)
{
  SowCareer *self = g_new (SowCareer, 1);

  self->standings = g_array_new (FALSE, FALSE, sizeof (SowCareerStanding));
  g_array_set_clear_func (self->standings, clear_standing);
  self->totals = sow_totals_new ();

  return self;
}

void
sow_career_free (SowCareer *self)
{
  g_array_unref (self->standings);
  g_array_unref (self->totals);
  g_free (self);
}

GArray *
sow_totals_new (void)
{
  GArray *totals = g_array_new (FALSE, FALSE, sizeof (SowTotal));

  g_array_set_clear_func (totals, clear_total);

  return totals;
}

void
sow_totals_take (GArray *totals,
                 SowGame *game,
                 guint seat,
                 gint64 played,
                 GCancellable *cancellable)
{
  for (const SowMeasure *measure = sow_game_get_info (game)->measures; measure->key != NULL;
       measure++)
    {
      SowTotal total = { measure, played, g_array_new (FALSE, TRUE, sizeof (double)) };

      measure->take (game, seat, total.values, cancellable);
      if (total.values->len > 0)
        g_array_append_val (totals, total);
      else
        clear_total (&total);
    }
}
