/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/rules/sow-event.h"
#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* The game in translated plain text, for the screen and for screen readers. The caller frees it. */

/* "45°" or "45.5°". */
char *sow_word_angle (double angle);

/* "Angle 45°, velocity 400." */
char *sow_word_aim (SowAim aim);

/* "Wind 20 to the left." */
char *sow_word_wind (int wind);

/* "45° · 400 · wind 12 → · short by 162" */
char *sow_word_shot (const SowEvent *shot);

/* "$450" */
char *sow_word_money (int amount);

/* "×2", or "∞" for the plain shell. */
char *sow_word_count (const SowTank *tank, SowItem item);

/* "25", or "5×12" for five blasts of 12. */
char *sow_word_damage (SowItem item);

/* What an item does, with a weapon's damage and reach. */
char *sow_word_item (SowItem item);

/* "Roller, 2 left." */
char *sow_word_stock (const SowTank *tank, SowItem item);

/* The same for the chosen weapon, and what it does. */
char *sow_word_weapon (const SowTank *tank);

/* "Ada’s turn" */
char *sow_word_turn (SowWorld *world);

/* "Ada wins!", of the round or of the game that is over. */
char *sow_word_winners (SowWorld *world, guint winners);

/* What is needed to take a turn unseen: whose it is, the aim, the wind and the nearest opponent. */
char *sow_word_briefing (SowWorld *world);

/* The same, with the weapon, the fuel, the ground ahead and every tank. */
char *sow_word_survey (SowWorld *world);

G_END_DECLS
