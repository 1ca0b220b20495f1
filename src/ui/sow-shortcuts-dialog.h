/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The list of keys. GtkShortcutsWindow would not fit a narrow screen. */
#define SOW_TYPE_SHORTCUTS_DIALOG (sow_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SowShortcutsDialog, sow_shortcuts_dialog, SOW, SHORTCUTS_DIALOG, AdwWindow)

G_END_DECLS
