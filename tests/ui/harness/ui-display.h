/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Starts an Xvfb that ends with this process, and points the environment at it, at a scratch home
 * folder and at in-memory settings, so that nothing touches the user's desktop. Call it first. */
void ui_display_start (void);

/* Empties the scratch data folder. */
void ui_display_forget_data (void);

/* Removes the scratch home folder. */
void ui_display_stop (void);

G_END_DECLS
