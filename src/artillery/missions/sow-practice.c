/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/missions/sow-practice.h"

/* The person's tank, a near target, two that one blast can reach, and a far one. */
static const double places[] = { 200, 800, 1260, 1400, 1860 };

SowGame *
sow_practice_start (const SowWorldSettings *choices, SowPlayer *person, guint64 seed)
{
  SowMission range = { .seed = seed, .settings = sow_mission_get_usual_settings () };
  SowWorldSettings *settings = &range.settings;
  SowTankSetup *own = &settings->setups[SOW_MISSION_SEAT];

  settings->field = sow_field_for_size (SOW_FIELD_MEDIUM);
  settings->landscape = choices->landscape;
  settings->ground = choices->ground;
  settings->gravity = choices->gravity;
  settings->fixed_wind = choices->fixed_wind;
  if (choices->fixed_wind != 0)
    settings->wind = SOW_WIND_STEADY;

  settings->n_places = G_N_ELEMENTS (places);
  for (guint seat = 0; seat < settings->n_places; seat++)
    {
      gboolean target = seat != SOW_MISSION_SEAT;

      settings->places[seat] = places[seat];
      settings->setups[seat] = (SowTankSetup){ .passive = target, .has_stock = TRUE };
      range.gunners[seat] = target ? (char *) SOW_TARGET_GUNNER : NULL;
    }

  own->fuel = sow_mode_get_rules (settings->mode)->fuel;
  for (SowItem item = SOW_ITEM_SHELL + 1; item < SOW_N_ITEMS; item++)
    own->stock[item] = SOW_MAX_STOCK;

  return sow_mission_start (&range, person, NULL);
}
