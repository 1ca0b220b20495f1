/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* The current tank's aim, weapon, fuel and shield, with buttons for the actions "artillery.*". */
#define SOW_TYPE_GUN_BAR (sow_gun_bar_get_type ())
G_DECLARE_FINAL_TYPE (SowGunBar, sow_gun_bar, SOW, GUN_BAR, AdwBin)

/* Shows the tank whose turn it is in @position. */
void sow_gun_bar_update (SowGunBar *self, const SowPosition *position);

/* Uses two rows rather than one. */
void sow_gun_bar_set_narrow (SowGunBar *self, gboolean narrow);

/* Whether a weapon may be chosen now, and whether the list of them is open. */
void sow_gun_bar_set_armed (SowGunBar *self, gboolean armed);
void sow_gun_bar_show_weapons (SowGunBar *self, gboolean shown);

G_END_DECLS
