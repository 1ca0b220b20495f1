/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/raw/sow-raw-games.h"

G_BEGIN_DECLS

/* Saves a row for each game, turn or roll as a CSV file: of any two entries, or of all of them at
 * one table if they fit. Closing it gives up a file that is still being written. */
#define SOW_TYPE_RAW_DATA_DIALOG (sow_raw_data_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SowRawDataDialog, sow_raw_data_dialog, SOW, RAW_DATA_DIALOG, AdwWindow)

/* Presents one over @parent's window, for a copy of the two or more @entries. */
void sow_raw_data_dialog_show (GtkWidget *parent,
                               SowPigArena *arena,
                               SowEntries *entries,
                               guint64 seed);

G_END_DECLS
