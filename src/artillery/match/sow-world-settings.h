/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-item.h"
#include "artillery/match/sow-mode.h"
#include "artillery/physics/sow-landscape-kind.h"
#include "artillery/physics/sow-terrain.h"
#include "core/game/sow-player.h"

G_BEGIN_DECLS

#define SOW_MAX_ROUNDS 10
#define SOW_MIN_GRAVITY 150
#define SOW_NORMAL_GRAVITY 300
#define SOW_MAX_GRAVITY 600
#define SOW_MAX_WIND 60
#define SOW_MAX_HEIGHTS 64
#define SOW_MAX_SETUP_AMOUNT 1000

/* Steady wind is drawn once a round, and after every turn changing wind gusts and drifting wind
 * shifts a little. */
typedef enum
{
  SOW_WIND_NONE,
  SOW_WIND_STEADY,
  SOW_WIND_CHANGING,
  SOW_WIND_DRIFTING,
} SowWind;

/* What the left and right edges of the field do to a shell. */
typedef enum
{
  SOW_SIDES_OPEN,
  SOW_SIDES_BOUNCING,
  SOW_SIDES_WRAPPING,
} SowSides;

/* Whether tanks are given the same weapons in every round or buy their own, or whether two players
 * share out a pool of weapons, by picking them or at random, and play for points. */
typedef enum
{
  SOW_SUPPLY_LOADOUT,
  SOW_SUPPLY_SHOP,
  SOW_SUPPLY_DRAFT,
  SOW_SUPPLY_DEALT,
} SowSupply;

/* Rules that a Battle may have or lack. A record that names none has none, and so is resumed as it
 * was begun. */
typedef struct
{
  /* Craters keep their shape and only heaped earth slides, which can bury a tank. A tank rests on
   * its tracks. If not, all disturbed earth slides, and a tank rides on the point under it. */
  gboolean firm_ground;
  /* A plane brings an air strike's bombs. If not, they fall out of the sky. */
  gboolean planes;
  /* SOW_TRAIT_SMASHING counts. */
  gboolean shield_breaking;
  /* The turn passes from team to team, and not from seat to seat. */
  gboolean alternate_teams;
  /* Rounds that could not change the winner are not played. */
  gboolean ends_when_decided;
  /* A tank keeps its last point of health until it has had two turns. */
  gboolean second_shot;
  /* A starting aim that would hit someone is made weaker. */
  gboolean opening_misses;
  /* There is no sudden death. */
  gboolean endless;
} SowGroundRules;

/* How one tank begins each round. All zeros give the usual tank. */
typedef struct
{
  /* In place of SOW_FULL_HEALTH. */
  int health;
  /* It is a target, which never has a turn. */
  gboolean passive;
  /* Whether @stock and @fuel take the place of the loadout and the usual fuel. */
  gboolean has_stock;
  int stock[SOW_N_ITEMS];
  int fuel;
} SowTankSetup;

/* What is chosen before a match and holds all through it. Begin with the default for a mode or
 * with a preset. A mode that is not adjustable heeds only @mode and the places. */
typedef struct
{
  SowMode mode;
  int rounds;
  SowGround ground;
  SowWind wind;
  int gravity;
  SowSides sides;
  SowSupply supply;
  SowField field;
  SowGroundRules rules;
  SowLandscapeKind landscape;
  /* The x of each seat's tank, in whole units. With none, they are drawn from the seed. */
  guint n_places;
  double places[SOW_MAX_TANKS];

  /* The rest is for set pieces, such as missions, and is unused at 0. */

  /* The mission's name, which only the window reads. */
  char mission[32];
  SowTankSetup setups[SOW_MAX_TANKS];
  /* The wind as each round begins. */
  int fixed_wind;
  /* The first seat gives a round up if it has not won it with so many shots. */
  int shot_limit;
  /* In place of @ground: see sow_terrain_follow(). */
  guint n_heights;
  double heights[SOW_MAX_HEIGHTS];
} SowWorldSettings;

/* The settings that are a choice among names. */
typedef enum
{
  SOW_WORLD_CHOICE_MODE,
  SOW_WORLD_CHOICE_GROUND,
  SOW_WORLD_CHOICE_WIND,
  SOW_WORLD_CHOICE_SIDES,
  SOW_WORLD_CHOICE_SUPPLY,
  SOW_WORLD_CHOICE_FIELD,
  SOW_WORLD_CHOICE_LANDSCAPE,
} SowWorldChoice;

/* Settings that go well together. The texts are marked with N_(). */
typedef struct
{
  const char *title;
  const char *description;
  SowWorldSettings settings;
} SowWorldPreset;

/* The NULL-terminated names of a choice's values, in the order of its enumeration. */
const char *const *sow_world_choice_get_ids (SowWorldChoice choice);

/* The translated name of a value. */
const char *sow_world_choice_get_title (SowWorldChoice choice, guint value);

/* Preset number @index, or NULL past the last. */
const SowWorldPreset *sow_world_preset_get (guint index);

/* Classic, or the default Battle. */
SowWorldSettings sow_world_settings_default (SowMode mode);

/* Whether the weapons come from a pool, picked or dealt, and the match is played for points. */
gboolean sow_world_settings_is_draft (const SowWorldSettings *self);

/* The largest angle and the highest velocity that a tank may fire with. */
SowAim sow_world_settings_get_max_aim (const SowWorldSettings *self);

/* The settings as a record holds them, as a full reference. */
GVariant *sow_world_settings_to_data (const SowWorldSettings *self);

/* Reads untrusted @data. Only "mode" must be there: the rest default. */
gboolean sow_world_settings_from_data (SowWorldSettings *self, GVariant *data, GError **error);

/* Refuses a value out of range, and @players that cannot play under these settings: more than fit,
 * or all in one team. With NULL @players it checks the values alone. */
gboolean sow_world_settings_check (const SowWorldSettings *self,
                                   GListModel *players,
                                   GError **error);

G_END_DECLS
