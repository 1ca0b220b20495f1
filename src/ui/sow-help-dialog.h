/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The illustrated rules of each game, and a guide to the Lab. */
#define SOW_TYPE_HELP_DIALOG (sow_help_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SowHelpDialog, sow_help_dialog, SOW, HELP_DIALOG, AdwWindow)

/* Returns a dialog that shows the help for the window's page @topic, or the first topic if that
 * page has none. GTK owns it, and frees it when it is closed. */
GtkWindow *sow_help_dialog_new (const char *topic);

G_END_DECLS
