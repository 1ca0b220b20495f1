/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/model/sow-pig-die.h"

G_BEGIN_DECLS

/* A row for a preferences group, in which to choose a die's number of faces and tick those that
 * lose. It starts with the usual die, and refuses any change that would leave it unfit to play.
 *
 * Signal: "changed". */
#define SOW_TYPE_DIE_CHOOSER (sow_die_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SowDieChooser, sow_die_chooser, SOW, DIE_CHOOSER, AdwPreferencesRow)

SowPigDie sow_die_chooser_get_die (SowDieChooser *self);
void sow_die_chooser_set_die (SowDieChooser *self, SowPigDie die);

G_END_DECLS
