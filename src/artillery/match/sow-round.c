/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/match/sow-round.h"

#include <math.h>
#include <string.h>

#include "artillery/match/sow-flight.h"

#define STARTING_MONEY 1000
#define OPENING_WIND 40

/* From the sides to where the outermost tanks stand on average, in a duel and in a crowd. */
#define DUEL_MARGIN 160
#define CROWD_MARGIN 100

/* How far they stand from there at most on the standard field. */
#define DUEL_SPREAD 100
#define CROWD_SPREAD 45

/* Where there is a flood: tanks stand at least so far above the surface, and an island or an inlet
 * reaches so far to either side. */
#define FREEBOARD 90
#define ISLAND_REACH 190
#define INLET_REACH 260

/* On the larger fields, the ground for so far on either side of a tank rises no more steeply. */
#define CLEARING_REACH 400
#define CLEARING_SLOPE 1.3

/* A starting aim that comes down so near to an opponent is weakened, by so much at a time. */
#define LUCKY_SHOT 130
#define WEAKENING 40

static int
draw_around (SowRandom *random, int centre, int spread)
{
  return centre - spread + (int) sow_random_below (random, 2 * spread + 1);
}

/* How much wider than the standard field this one is. Distances vary by a share of that. */
static int
get_spare_width (const SowPosition *self)
{
  return MAX (self->settings.field.width - sow_field_for_size (SOW_FIELD_SMALL).width, 0);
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
  int spread = MIN (CROWD_SPREAD + get_spare_width (self) / 16,
                    gap / 2 - self->settings.field.tank_size * 4 / 5);
  int size = self->settings.field.tank_size;
  guint waiting = (1u << self->n_tanks) - 1;
  int x = CROWD_MARGIN;

  while (waiting != 0)
    {
      guint team = self->tanks[sow_random_below (random, self->n_tanks)].allies & waiting;

      for (guint seat = 0; seat < self->n_tanks; seat++)
        if ((team & 1u << seat) != 0)
          {
            int place = draw_around (random, x, spread);

            self->tanks[seat].base.x = CLAMP (place, size, self->settings.field.width - size);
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
      int spare = get_spare_width (self) / 6;

      self->tanks[0].base.x = draw_around (random, DUEL_MARGIN + spare, DUEL_SPREAD + spare);
      self->tanks[1].base.x = draw_around (random, self->settings.field.width - DUEL_MARGIN - spare,
                                           DUEL_SPREAD + spare);
    }
}

/* Lets the flood into the valleys and beside each tank, and puts a tank that it reaches on an
 * island. */
static void
shape_shore (SowPosition *self, SowRandom *random)
{
  const SowField *field = &self->settings.field;
  double dry = sow_position_get_flood_level (self) - FREEBOARD;

  sow_terrain_sink (&self->terrain, dry + FREEBOARD / 3.0);

  for (guint seat = 0; seat < self->n_tanks; seat++)
    {
      double x = self->tanks[seat].base.x + (sow_random_below (random, 2) == 0 ? -1 : 1) *
                                                draw_around (random, INLET_REACH, 40);
      double reach = INLET_REACH;

      for (guint other = 0; other < self->n_tanks; other++)
        reach = fmin (reach, fabs (self->tanks[other].base.x - x));

      /* In high ground it would be a chasm. */
      if (field->height - sow_terrain_get_y (&self->terrain, x) < 1.4 * reach)
        sow_terrain_hollow (&self->terrain, (SowPoint){ x, sow_field_get_bedrock (field) }, reach);
    }

  for (guint seat = 0; seat < self->n_tanks; seat++)
    sow_terrain_mound (&self->terrain, (SowPoint){ self->tanks[seat].base.x, dry }, ISLAND_REACH);
}

/* A tank at the foot of a tall cliff could not lob a shell across a large field, or be reached. */
static void
cut_cliffs (SowPosition *self, double x)
{
  double y = sow_terrain_get_y (&self->terrain, x) - CLEARING_SLOPE * CLEARING_REACH / 2;

  for (int side = -1; side <= 1; side += 2)
    sow_terrain_crush (&self->terrain, (SowPoint){ x + side * CLEARING_REACH / 2.0, y },
                       -side * CLEARING_SLOPE, CLEARING_REACH / 2.0);
}

static void
lay_out (SowPosition *self, SowRandom *random)
{
  const SowWorldSettings *settings = &self->settings;
  double flood = sow_position_get_flood_level (self);

  sow_terrain_generate (&self->terrain, &settings->field, settings->ground, random);
  place_tanks (self, random);

  if (settings->n_heights > 0)
    sow_terrain_follow (&self->terrain, settings->heights, settings->n_heights);
  else if (isfinite (flood))
    shape_shore (self, random);

  for (guint seat = 0;
       seat < self->n_tanks && settings->n_heights == 0 && get_spare_width (self) > 0; seat++)
    cut_cliffs (self, self->tanks[seat].base.x);
  for (guint seat = 0; seat < self->n_tanks; seat++)
    sow_terrain_level (&self->terrain, self->tanks[seat].base.x,
                       flood - (settings->n_heights > 0 ? 0 : FREEBOARD));
}

static void
reset_tank (SowPosition *self, guint seat)
{
  SowTank *tank = &self->tanks[seat];
  const SowTankSetup *setup = &self->settings.setups[seat];
  const SowModeRules *rules = sow_position_get_rules (self);
  double toward = rules->duel ? self->tanks[1 - seat].base.x : self->settings.field.width / 2.0;

  tank->base = sow_position_get_footing (self, tank->base.x);
  tank->facing = tank->base.x <= toward ? 1 : -1;
  tank->aim = (SowAim){ 45, 400 };
  tank->weapon = SOW_ITEM_SHELL;
  tank->health = tank->full_health;
  tank->shield = 0;
  tank->deflector = FALSE;
  tank->points = 0;
  tank->fuel = setup->has_stock ? setup->fuel : rules->fuel;
  tank->memory = (SowMemory){ 0 };

  if (setup->has_stock)
    memcpy (tank->stock, setup->stock, sizeof tank->stock);
  else if (self->settings.supply == SOW_SUPPLY_LOADOUT)
    for (guint item = 0; item < SOW_N_ITEMS; item++)
      tank->stock[item] = MIN (sow_item_get_info (item)->loadout, rules->max_stock);
}

static gboolean
is_aim_lucky (const SowPosition *self, guint seat)
{
  double x = sow_flight_predict (self, seat, self->tanks[seat].aim, NULL).end.x;
  int opponent = sow_position_find_opponent (self, seat, x);

  return fabs (self->tanks[opponent].base.x - x) < LUCKY_SHOT;
}

static int
draw_wind (const SowPosition *self, SowRandom *random)
{
  if (self->settings.wind == SOW_WIND_NONE || self->settings.fixed_wind != 0)
    return self->settings.fixed_wind;

  return draw_around (random, 0, OPENING_WIND * sow_position_get_landscape (self)->wind / 100);
}

/* Draws the weapons of a draft, into the pool or straight into the two tanks by turns. */
static void
draw_pool (SowPosition *self, SowRandom *random)
{
  gboolean drawn[SOW_N_WEAPONS] = { [SOW_ITEM_SHELL] = TRUE };

  for (guint count = 0; count < SOW_POOL_SIZE;)
    {
      SowItem weapon = sow_random_below (random, SOW_N_WEAPONS);
      SowTank *tank = &self->tanks[count % 2];

      if (drawn[weapon] || sow_item_has_trait (weapon, SOW_TRAIT_FREE))
        continue;

      drawn[weapon] = TRUE;
      (self->settings.supply == SOW_SUPPLY_DRAFT ? self->pool : tank->stock)[weapon] = 1;
      tank->weapon = sow_tank_get_first_weapon (tank);
      count++;
    }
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
      .full_health = self->settings.setups[seat].health > 0 ? self->settings.setups[seat].health
                                                            : SOW_FULL_HEALTH,
      .drafted = sow_world_settings_is_draft (&self->settings),
      .passive = self->settings.setups[seat].passive,
      .allies = 1u << seat,
      .score.money = self->settings.supply == SOW_SUPPLY_SHOP ? STARTING_MONEY : 0,
    };

  if (players != NULL)
    seat_players (self, players);
}

void
sow_position_begin_round (SowPosition *self, SowRandom *random)
{
  static const SowPhase first_phases[] = {
    [SOW_SUPPLY_LOADOUT] = SOW_PHASE_PLAYING,
    [SOW_SUPPLY_SHOP] = SOW_PHASE_SHOP,
    [SOW_SUPPLY_DRAFT] = SOW_PHASE_DRAFT,
    [SOW_SUPPLY_DEALT] = SOW_PHASE_PLAYING,
  };

  lay_out (self, random);
  for (guint seat = 0; seat < self->n_tanks; seat++)
    reset_tank (self, seat);

  self->wind = draw_wind (self, random);
  if (sow_world_settings_is_draft (&self->settings))
    draw_pool (self, random);

  for (guint seat = 0; self->settings.rules.opening_misses && seat < self->n_tanks; seat++)
    while (self->tanks[seat].aim.velocity > 4 * WEAKENING && is_aim_lucky (self, seat))
      self->tanks[seat].aim.velocity -= WEAKENING;

  self->phase = first_phases[self->settings.supply];
  self->n_mines = 0;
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
  guint seat = self->first_seat + self->round - 1;

  g_assert (self->n_tanks > 0);

  while (self->tanks[seat % self->n_tanks].passive)
    seat++;

  return seat % self->n_tanks;
}
