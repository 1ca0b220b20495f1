/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Runs @application, and writes a line to standard output once it has drawn its first frame. Then
 * it turns to @page, unless that is NULL. */
int probe_run (GApplication *application, const char *page);

G_END_DECLS
