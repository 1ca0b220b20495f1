/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* The current tank's aim, last shot, fuel, defences and weapon, with controls for the actions
 * "artillery.*".
 *
 * Signals:
 *   typed    (gboolean fire)       typing is over, and the focus should go back to the field
 *   refused  (const char *cause)   what was typed is no angle or velocity
 */
#define SOW_TYPE_GUN_BAR (sow_gun_bar_get_type ())
G_DECLARE_FINAL_TYPE (SowGunBar, sow_gun_bar, SOW, GUN_BAR, AdwBin)

/* Shows the tank whose turn it is in @world, and keeps a reference to that. */
void sow_gun_bar_update (SowGunBar *self, SowWorld *world);

/* Uses more rows, and fewer controls. */
void sow_gun_bar_set_narrow (SowGunBar *self, gboolean narrow);

/* Whether a person is aiming, and so may use the controls. */
void sow_gun_bar_set_aiming (SowGunBar *self, gboolean aiming);

/* These open and close the lists of weapons and of defences. */
void sow_gun_bar_show_weapons (SowGunBar *self);
void sow_gun_bar_show_defences (SowGunBar *self);
void sow_gun_bar_close_lists (SowGunBar *self);

/* These begin the typing of an angle, with its first @digit, and of a velocity. */
void sow_gun_bar_type_angle (SowGunBar *self, char digit);
void sow_gun_bar_type_velocity (SowGunBar *self);

G_END_DECLS
