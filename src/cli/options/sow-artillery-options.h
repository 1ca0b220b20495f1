/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-world-settings.h"
#include "cli/options/sow-options.h"

G_BEGIN_DECLS

extern const SowOption sow_option_mode;
extern const SowOption sow_option_tanks;
extern const SowOption sow_option_rounds;
extern const SowOption sow_option_ground;
extern const SowOption sow_option_wind;
extern const SowOption sow_option_gravity;
extern const SowOption sow_option_sides;
extern const SowOption sow_option_supply;
extern const SowOption sow_option_field;
extern const SowOption sow_option_landscape;

#define SOW_ARTILLERY_OPTIONS                                                                      \
  &sow_option_mode, &sow_option_tanks, &sow_option_rounds, &sow_option_ground, &sow_option_wind,   \
      &sow_option_gravity, &sow_option_sides, &sow_option_supply, &sow_option_field,               \
      &sow_option_landscape

/* Fails if any option that has been read so far is wrong, or if Classic is given a setting that
 * only a Battle has. */
gboolean sow_artillery_options_read_settings (SowArguments *arguments,
                                              SowWorldSettings *settings,
                                              GError **error);

G_END_DECLS
