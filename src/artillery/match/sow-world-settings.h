/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-mode.h"
#include "artillery/physics/sow-terrain.h"
#include "core/game/sow-player.h"

G_BEGIN_DECLS

#define SOW_MAX_ROUNDS 10
#define SOW_MIN_GRAVITY 150
#define SOW_NORMAL_GRAVITY 300
#define SOW_MAX_GRAVITY 600
#define SOW_MAX_WIND 60

/* Steady wind is drawn once a round, and changing wind after every turn. */
typedef enum
{
  SOW_WIND_NONE,
  SOW_WIND_STEADY,
  SOW_WIND_CHANGING,
} SowWind;

/* What the left and right edges of the field do to a shell. */
typedef enum
{
  SOW_SIDES_OPEN,
  SOW_SIDES_BOUNCING,
  SOW_SIDES_WRAPPING,
} SowSides;

/* Whether tanks are given the same weapons in every round, or buy their own. */
typedef enum
{
  SOW_SUPPLY_LOADOUT,
  SOW_SUPPLY_SHOP,
} SowSupply;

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
  /* The x of each seat's tank, in whole units. With none, they are drawn from the seed. */
  guint n_places;
  double places[SOW_MAX_TANKS];
} SowWorldSettings;

/* The settings that are a choice among names. */
typedef enum
{
  SOW_WORLD_CHOICE_MODE,
  SOW_WORLD_CHOICE_GROUND,
  SOW_WORLD_CHOICE_WIND,
  SOW_WORLD_CHOICE_SIDES,
  SOW_WORLD_CHOICE_SUPPLY,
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
