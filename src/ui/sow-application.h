/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Reads the command line and keeps the one window. Actions: "app.preferences", "app.sound",
 * "app.about" and "app.quit". */
#define SOW_TYPE_APPLICATION (sow_application_get_type ())
G_DECLARE_FINAL_TYPE (SowApplication, sow_application, SOW, APPLICATION, AdwApplication)

/* The caller unrefs the result. */
SowApplication *sow_application_new (void);

G_END_DECLS
