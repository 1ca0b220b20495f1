/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-round.h"

#include <string.h>

#define STARTING_MONEY 1000
#define OPENING_WIND 40

/* From the sides to where the outermost tanks stand on average, in a duel and in a crowd. */
#define DUEL_MARGIN 160
#define CROWD_MARGIN 100

static int
draw_around (SowRandom *random, int centre, int spread)
{
  return centre - spread + (int) sow_random_below (random, 2 * spread + 1);
}

static void
seat_players (SowPosition *self, GListModel *players)
{
  const SowModeRules *rules = sow_position_get_rules (self);
  guint teams[SOW_MAX_TANKS] = { 0 };

  for (int seat = self->n_tanks - 1; seat >= 0; seat--)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      if (sow_player_get_strategy (player) == NULL)
        self->host = seat;
      if (rules->teams)
        teams[seat] = sow_player_get_team (player);
      if (rules->blast_damage)
        self->tanks[seat].full_health += sow_player_get_bonus (player);
    }

  for (guint seat = 0; seat < self->n_tanks; seat++)
    for (guint other = 0; other < self->n_tanks; other++)
      if (teams[seat] != 0 && teams[other] == teams[seat])
        self->tanks[seat].allies |= 1u << other;
}

/* The middle is the worst place, so lots are drawn for the order. A team stands together. */
static void
draw_places (SowPosition *self, SowRandom *random)
{
  int gap = (self->settings.field.width - 2 * CROWD_MARGIN) / (self->n_tanks - 1);
  int spread = MIN (45, gap / 2 - self->settings.field.tank_size * 4 / 5);
  guint waiting = (1u << self->n_tanks) - 1;
  int x = CROWD_MARGIN;

  while (waiting != 0)
    {
      guint team = self->tanks[sow_random_below (random, self->n_tanks)].allies & waiting;

      for (guint seat = 0; seat < self->n_tanks; seat++)
        if ((team & 1u << seat) != 0)
          {
            self->tanks[seat].base.x = draw_around (random, x, spread);
            x += gap;
          }
      waiting &= ~team;
    }
}

static void
place_tanks (SowPosition *self, SowRandom *random)
{
  if (self->settings.n_places > 0)
    for (guint seat = 0; seat < self->n_tanks; seat++)
      self->tanks[seat].base.x = self->settings.places[seat];
  else if (self->n_tanks > 2)
    draw_places (self, random);
  else
    {
      self->tanks[0].base.x = draw_around (random, DUEL_MARGIN, 100);
      self->tanks[1].base.x = draw_around (random, self->settings.field.width - DUEL_MARGIN, 100);
    }

  for (guint seat = 0; seat < self->n_tanks; seat++)
    sow_terrain_level (&self->terrain, self->tanks[seat].base.x);
}

static void
reset_tank (SowPosition *self, guint seat)
{
  SowTank *tank = &self->tanks[seat];
  const SowModeRules *rules = sow_position_get_rules (self);
  double toward = rules->duel ? self->tanks[1 - seat].base.x : self->settings.field.width / 2.0;

  tank->base.y = sow_terrain_get_y (&self->terrain, tank->base.x);
  tank->facing = tank->base.x <= toward ? 1 : -1;
  tank->aim = (SowAim){ 45, 400 };
  tank->weapon = SOW_ITEM_SHELL;
  tank->health = tank->full_health;
  tank->shield = 0;
  tank->fuel = rules->fuel;
  tank->memory = (SowMemory){ 0 };

  if (self->settings.supply == SOW_SUPPLY_LOADOUT)
    for (guint item = 0; item < SOW_N_ITEMS; item++)
      tank->stock[item] = MIN (sow_item_get_info (item)->loadout, rules->max_stock);
}

void
sow_position_init (SowPosition *self,
                   const SowWorldSettings *settings,
                   GListModel *players,
                   guint first_seat)
{
  *self = (SowPosition){ .settings = *settings,
                         .n_tanks = players != NULL ? g_list_model_get_n_items (players) : 2,
                         .first_seat = first_seat };

  g_assert (self->n_tanks >= SOW_MIN_TANKS && self->n_tanks <= SOW_MAX_TANKS);

  if (!sow_mode_get_rules (settings->mode)->adjustable)
    {
      self->settings = sow_world_settings_default (settings->mode);
      self->settings.n_places = settings->n_places;
      memcpy (self->settings.places, settings->places, sizeof settings->places);
    }

  sow_terrain_generate (&self->terrain, &self->settings.field, SOW_GROUND_FLAT, NULL);

  for (guint seat = 0; seat < self->n_tanks; seat++)
    self->tanks[seat] = (SowTank){
      .size = self->settings.field.tank_size,
      .full_health = SOW_FULL_HEALTH,
      .allies = 1u << seat,
      .score.money = self->settings.supply == SOW_SUPPLY_SHOP ? STARTING_MONEY : 0,
    };

  if (players != NULL)
    seat_players (self, players);
}

void
sow_position_begin_round (SowPosition *self, SowRandom *random)
{
  sow_terrain_generate (&self->terrain, &self->settings.field, self->settings.ground, random);
  place_tanks (self, random);
  for (guint seat = 0; seat < self->n_tanks; seat++)
    reset_tank (self, seat);

  self->wind = self->settings.wind == SOW_WIND_NONE ? 0 : draw_around (random, 0, OPENING_WIND);
  self->phase = self->settings.supply == SOW_SUPPLY_SHOP ? SOW_PHASE_SHOP : SOW_PHASE_PLAYING;
  self->round++;
  self->seat = sow_position_get_starter (self);
  self->laps = self->quiet_laps = 0;
  self->sudden_death = self->driven = FALSE;
}

void
sow_position_begin_match (SowPosition *self,
                          const SowWorldSettings *settings,
                          GListModel *players,
                          guint first_seat,
                          guint64 seed)
{
  SowRandom random;

  sow_random_init (&random, seed);
  sow_position_init (self, settings, players, first_seat);
  sow_position_begin_round (self, &random);
}

guint
sow_position_get_starter (const SowPosition *self)
{
  g_assert (self->n_tanks > 0);

  return (self->first_seat + self->round - 1) % self->n_tanks;
}
