/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/rules/sow-rules.h"

#include <math.h>

#include "artillery/match/sow-round.h"
#include "artillery/weapons/sow-firing.h"

/* Sudden death begins after so many laps without damage, or so many in all. */
#define QUIET_LAPS 6
#define MAX_LAPS 16
#define SUDDEN_DEATH_LAPS 5

/* Changing wind keeps three quarters of itself, and gains or loses up to this. */
#define GUST 14
/* Drifting wind gains or loses up to this. */
#define DRIFT 3

#define PAY_PER_DAMAGE 5
#define PAY_PER_WIN 400
/* For everyone, so that losing one round does not lose the next. */
#define PAY_PER_ROUND 600

static void
count (int *total, int amount)
{
  *total = MIN (*total + amount, SOW_MAX_COUNT);
}

static void
pay (SowPosition *position, guint seat, int amount)
{
  int *money = &position->tanks[seat].score.money;

  if (position->settings.supply == SOW_SUPPLY_SHOP)
    *money = MIN (*money + amount, SOW_MAX_MONEY);
}

static void
earn (SowPosition *position, guint seat, int amount)
{
  SowScore *score = &position->tanks[seat].score;
  int before = score->money;

  pay (position, seat, amount);
  score->earned = MIN (score->earned + score->money - before, SOW_MAX_MONEY);
}

/* Notes for the gunners where the aimed shell came down or, if it left the field, where someone
 * watching would judge that it did. @base is where the tank stood as it fired. */
static void
remember (SowPosition *position, const SowShot *shot, SowPoint base)
{
  SowTank *tank = &position->tanks[shot->seat];
  SowBody body = sow_tank_launch (&(SowTank){ base, tank->size, tank->facing }, tank->aim);
  const SowShell *aimed = sow_shot_get_shell (shot, 0);
  double drift = position->wind - aimed->way * sow_item_get_info (aimed->weapon)->curve;
  double time = shot->landing_step * SOW_STEP;

  if (shot->landing_step == 0 || shot->landing == SOW_OUTCOME_OUT)
    {
      double gravity = sow_position_get_gravity (position);
      double climb = gravity * SOW_STEP / 2 - body.velocity.y;

      time = fmax (time, (climb + sqrt (climb * climb + 2 * gravity * (base.y - body.place.y))) /
                             gravity);
    }

  tank->memory.wind = position->wind;
  tank->memory.reach =
      sow_quantize (body.place.x - base.x + (body.velocity.x + drift * time / 2) * time);
}

static void
score (SowPosition *position, const SowShot *shot)
{
  SowTank *tank = &position->tanks[shot->seat];
  gboolean hit = shot->dealt[shot->seat] > 0;

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      hit |= (tank->allies & 1u << seat) == 0 && shot->damage[seat].spared > 0;
      count (&position->tanks[seat].score.damage, shot->dealt[seat]);
      earn (position, seat, shot->dealt[seat] * PAY_PER_DAMAGE);
      if (shot->dealt[seat] > 0)
        position->quiet_laps = 0;
    }

  count (&position->turns, 1);
  count (&tank->memory.shots, 1);
  count (&tank->score.shots, 1);
  count (&tank->score.hits, hit);
}

/* Whether every tank that takes turns has had one in this lap. */
static gboolean
is_lap_over (const SowPosition *position)
{
  for (guint seat = 0; seat < position->n_tanks; seat++)
    if (sow_tank_is_active (&position->tanks[seat]) &&
        position->tanks[seat].memory.shots <= position->laps)
      return FALSE;

  return TRUE;
}

static void
end_lap (SowPosition *position)
{
  for (guint seat = 0; position->sudden_death && seat < position->n_tanks; seat++)
    {
      SowTank *tank = &position->tanks[seat];
      int damage = (tank->full_health + SUDDEN_DEATH_LAPS - 1) / SUDDEN_DEATH_LAPS;

      tank->health = MAX (tank->health - damage, 0);
      if (tank->health == 0)
        tank->shield = tank->deflector = 0;
    }

  count (&position->laps, 1);
  count (&position->quiet_laps, 1);
  if (sow_position_get_rules (position)->sudden_death && !position->settings.rules.endless &&
      !sow_world_settings_is_draft (&position->settings) &&
      (position->quiet_laps >= QUIET_LAPS || position->laps >= MAX_LAPS))
    position->sudden_death = TRUE;
}

static void
end_round (SowPosition *position)
{
  guint winners = sow_position_get_round_winners (position);

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      gboolean won = (winners & 1u << seat) != 0;

      position->tanks[seat].score.rounds_won += won;
      earn (position, seat, PAY_PER_ROUND + won * PAY_PER_WIN);
    }

  if (sow_position_is_decided (position))
    position->phase = SOW_PHASE_OVER;
  else
    {
      position->phase = SOW_PHASE_ROUND_OVER;
      position->seat = position->host;
    }
}

static void
change_wind (SowPosition *position, SowRandom *random)
{
  int wind = position->wind;
  /* Where the wind is weak it stays so, or it would blow back every high shot in low gravity. */
  int limit = SOW_MAX_WIND * MIN (sow_position_get_landscape (position)->wind, 100) / 100;

  if (position->settings.wind == SOW_WIND_CHANGING)
    wind = wind * 3 / 4 + (int) sow_random_below (random, 2 * GUST + 1) - GUST;
  else if (position->settings.wind == SOW_WIND_DRIFTING)
    wind += (int) sow_random_below (random, 2 * DRIFT + 1) - DRIFT;
  else
    return;

  position->wind = CLAMP (wind, -limit, limit);
}

static void
end_turn (SowPosition *position, SowRandom *random)
{
  int limit = position->settings.shot_limit;

  position->driven = FALSE;

  if (limit > 0 && position->tanks[0].memory.shots >= limit && sow_position_is_contested (position))
    position->tanks[0].health = 0;

  if (sow_position_is_contested (position) && is_lap_over (position))
    end_lap (position);

  if (!sow_position_is_contested (position))
    {
      end_round (position);
      return;
    }

  position->seat = sow_position_get_next_seat (position, position->seat);
  position->tanks[position->seat].shield = 0;
  change_wind (position, random);
}

static SowOutcome
fire (SowPosition *position, const SowMove *move, SowRandom *random, GArray *path)
{
  SowPoint base = position->tanks[position->seat].base;
  g_auto (SowShot) shot = { 0 };

  sow_shot_begin (&shot, position, move->aim, move->item, path);
  sow_shot_finish (&shot);
  remember (position, &shot, base);
  if (sow_move_ends_turn (move))
    {
      score (position, &shot);
      end_turn (position, random);
    }

  return sow_shot_get_outcome (&shot);
}

static void
drive (SowPosition *position, int distance)
{
  SowTank *tank = &position->tanks[position->seat];
  double x = sow_position_plan_drive (position, distance);

  tank->fuel -= (int) round (fabs (x - tank->base.x));
  tank->base = sow_position_get_footing (position, x);
  position->driven = TRUE;
}

static void
use (SowPosition *position, const SowMove *move)
{
  SowTank *tank = &position->tanks[position->seat];

  tank->stock[move->item]--;

  if (move->item == SOW_ITEM_REPAIR)
    tank->health = MIN (tank->health + SOW_REPAIR_HEALTH, tank->full_health);
  else if (move->item == SOW_ITEM_DEFLECTOR)
    tank->deflector = TRUE;
  else
    {
      tank->base =
          sow_position_get_footing (position, sow_position_plan_jump (position, move->distance));
      position->driven = TRUE;
    }
}

static void
pick (SowPosition *position, SowItem weapon)
{
  SowTank *tank = &position->tanks[position->seat];

  position->pool[weapon]--;
  tank->stock[weapon] = MIN (tank->stock[weapon] + 1, SOW_MAX_STOCK);
  tank->weapon = sow_tank_get_first_weapon (tank);
  position->seat = sow_position_get_next_seat (position, position->seat);
  if (sow_position_is_pool_empty (position))
    position->phase = SOW_PHASE_PLAYING;
}

static void
trade (SowPosition *position, SowItem item, int amount)
{
  SowTank *tank = &position->tanks[position->seat];

  tank->stock[item] += amount;
  pay (position, position->seat, -amount * sow_item_get_info (item)->price);
  if (!sow_tank_has (tank, tank->weapon))
    tank->weapon = SOW_ITEM_SHELL;
}

static void
get_ready (SowPosition *position, SowRandom *random)
{
  if (position->phase == SOW_PHASE_ROUND_OVER)
    {
      sow_position_begin_round (position, random);
      return;
    }

  position->tanks[position->seat].score.earned = 0;
  position->seat = sow_position_get_next_shopper (position);
  if (position->seat == sow_position_get_starter (position))
    position->phase = SOW_PHASE_PLAYING;
}

SowOutcome
sow_rules_apply (SowPosition *position, const SowMove *move, SowRandom *random, GArray *path)
{
  SowTank *tank = &position->tanks[position->seat];

  switch (move->kind)
    {
    case SOW_MOVE_FIRE:
      return fire (position, move, random, path);
    case SOW_MOVE_DRIVE:
      drive (position, move->distance);
      break;
    case SOW_MOVE_SHIELD:
      tank->stock[SOW_ITEM_SHIELD]--;
      tank->shield = SOW_FULL_SHIELD;
      break;
    case SOW_MOVE_BUY:
      trade (position, move->item, 1);
      break;
    case SOW_MOVE_SELL:
      trade (position, move->item, -1);
      break;
    case SOW_MOVE_USE:
      use (position, move);
      break;
    case SOW_MOVE_PICK:
      pick (position, move->item);
      break;
    case SOW_MOVE_READY:
      get_ready (position, random);
      break;
    }

  return SOW_OUTCOME_GROUND;
}
