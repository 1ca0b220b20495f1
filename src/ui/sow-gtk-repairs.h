/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Guards every window of the process against those faults of the running GTK that users would
 * meet. Call it after GTK has been initialized. Further calls do nothing. */
void sow_install_gtk_repairs (void);

G_END_DECLS
