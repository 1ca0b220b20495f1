/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The Preferences dialog. Its controls are bound to the settings, so changes apply at once. */
#define SOW_TYPE_PREFERENCES (sow_preferences_get_type ())
G_DECLARE_FINAL_TYPE (SowPreferences, sow_preferences, SOW, PREFERENCES, AdwWindow)

G_END_DECLS
