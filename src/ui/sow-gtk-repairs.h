/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Guards every window of the process against faults of GTK 4.8. Further calls do nothing. */
void sow_install_gtk_repairs (void);

G_END_DECLS
