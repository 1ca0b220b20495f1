/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-arguments.h"
#include "pig/model/sow-pig-die.h"

G_BEGIN_DECLS

/* The options that describe a die of one's own, and what it is to roll. */

extern const SowOption sow_option_faces;
extern const SowOption sow_option_losing;
extern const SowOption sow_option_dice;

#define SOW_DIE_OPTIONS &sow_option_faces, &sow_option_losing

/* Reads --faces and --losing. It fails if the die cannot be played with, or if any option that has
 * been read so far is wrong. */
gboolean sow_die_options_read (SowArguments *arguments, SowPigDie *die, GError **error);

G_END_DECLS
