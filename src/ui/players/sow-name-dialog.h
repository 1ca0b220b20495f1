/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks for a saved player's name, and gives the response "accept" only for one that is fit and
 * free. */
#define SOW_TYPE_NAME_DIALOG (sow_name_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SowNameDialog, sow_name_dialog, SOW, NAME_DIALOG, AdwMessageDialog)

/* To rename the player @name among the saved @players, or with NULL to add one to them. */
SowNameDialog *sow_name_dialog_new (GListModel *players, const char *name);

/* The dialog owns what these return. The old name is the one that it was made with. */
const char *sow_name_dialog_get_old_name (SowNameDialog *self);
const char *sow_name_dialog_get_name (SowNameDialog *self);

G_END_DECLS
