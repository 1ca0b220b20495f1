/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A choice among a few views: a row of buttons, or a drop-down where they do not fit.
 *
 * Property: "label", the drop-down's accessible name. Signal: "changed". */
#define SOW_TYPE_TABS (sow_tabs_get_type ())
G_DECLARE_FINAL_TYPE (SowTabs, sow_tabs, SOW, TABS, AdwBin)

/* The chosen title stays chosen if it is among the NULL-terminated @titles, and else the first is.
 * It does not emit "changed". */
void sow_tabs_set_titles (SowTabs *self, const char *const *titles);

guint sow_tabs_get_selected (SowTabs *self);
void sow_tabs_set_selected (SowTabs *self, guint selected);

G_END_DECLS
