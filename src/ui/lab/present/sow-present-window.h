/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/lab/present/sow-lineup.h"

G_BEGIN_DECLS

/* Shows a tournament to a class, full screen: the ranking, one slow game, and a mystery strategy.
 * The keys of a presenter's clicker lead through all three.
 *
 * Actions: "present.forward", "present.back", "present.blank", "present.hide-names". */
#define SOW_TYPE_PRESENT_WINDOW (sow_present_window_get_type ())
G_DECLARE_FINAL_TYPE (SowPresentWindow, sow_present_window, SOW, PRESENT_WINDOW, AdwWindow)

/* Opens one over @widget's window. It keeps a reference to @lineup. */
void sow_present_window_open (GtkWidget *widget, SowLineup *lineup);

G_END_DECLS
