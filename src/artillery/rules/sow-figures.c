/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/rules/sow-figures.h"

#include <math.h>

static int
get_merit (const SowBestShot *shot)
{
  return shot->damage + SOW_KILL_MERIT * shot->kills;
}

static void
add_shot (SowFigures *self, const SowEvent *event)
{
  guint shooter = event->before.seat;
  const SowTank *tank = &event->before.tanks[shooter];
  SowSeatFigures *own = &self->seats[shooter];
  SowBestShot shot = { self->n_events, shooter, event->move.item,
                       event->after.tanks[shooter].score.damage - tank->score.damage };
  gboolean hit = event->after.tanks[shooter].score.hits > tank->score.hits;
  /* A record does not say how much of a loss is the shot's and how much sudden death's. */
  gboolean worn = sow_event_has_sudden_death (event);
  /* Nor is it the shot's doing if a mine goes off, or the tank is given up at the limit on shots.
   */
  gboolean blameless =
      worn || event->after.n_mines < event->before.n_mines ||
      (shooter == 0 && tank->memory.shots + 1 == event->before.settings.shot_limit);

  for (guint seat = 0; seat < event->before.n_tanks; seat++)
    {
      int lost = sow_event_get_loss (event, seat);

      self->seats[seat].damage_taken += lost;
      if ((tank->allies & 1u << seat) != 0)
        own->own_damage += blameless ? 0 : lost;
      else if (hit && lost > 0 && !worn)
        {
          shot.kills += event->after.tanks[seat].health == 0;
          shot.distance =
              MAX (shot.distance, (int) fabs (event->before.tanks[seat].base.x - tank->base.x));
        }
    }

  own->kills += shot.kills;
  own->best_damage = MAX (own->best_damage, shot.damage);
  own->longest_hit = MAX (own->longest_hit, shot.distance);
  own->streak = hit ? own->streak + 1 : 0;
  own->best_streak = MAX (own->best_streak, own->streak);

  if (get_merit (&shot) > get_merit (&self->best_shot))
    self->best_shot = shot;
}

void
sow_figures_add (SowFigures *self, const SowEvent *event)
{
  guint seat = event->before.seat;
  const SowTank *before = &event->before.tanks[seat];
  const SowTank *after = &event->after.tanks[seat];

  if (event->move.kind == SOW_MOVE_FIRE && !self->seats[seat].fired[event->move.item])
    {
      self->seats[seat].fired[event->move.item] = TRUE;
      self->seats[seat].weapons++;
    }

  if (sow_move_ends_turn (&event->move))
    add_shot (self, event);
  else if (event->move.kind == SOW_MOVE_DRIVE)
    self->seats[seat].driven += (int) fabs (after->base.x - before->base.x);

  if (event->before.phase == SOW_PHASE_PLAYING)
    self->seats[seat].healed += MAX (after->health - before->health, 0);
  self->n_events++;
}
