/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "artillery/match/sow-tank.h"

G_BEGIN_DECLS

/* A tank's defences, each with what it does and a button for "artillery.defend", or two for
 * "artillery.jump". */
#define SOW_TYPE_DEFENCE_LIST (sow_defence_list_get_type ())
G_DECLARE_FINAL_TYPE (SowDefenceList, sow_defence_list, SOW, DEFENCE_LIST, GtkBox)

/* Lists those that @tank has. */
void sow_defence_list_fill (SowDefenceList *self, const SowTank *tank);

G_END_DECLS
