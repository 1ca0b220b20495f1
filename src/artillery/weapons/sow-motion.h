/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/weapons/sow-behaviour.h"

G_BEGIN_DECLS

/* Moves a shell of @shot on by one step of whatever it is doing, such as flying or rolling.
 * When it meets something it explodes, or does what its weapon does then. */
void sow_shell_step (SowShell *self, SowShot *shot);

/* Runs the behaviour of the shell's weapon, if it has one left for @moment. Returns whether it did.
 */
gboolean sow_shell_try_behaviour (SowShell *self, SowShot *shot, SowMoment moment);

G_END_DECLS
