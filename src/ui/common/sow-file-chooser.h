/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Called only if a file was chosen and @widget is still in a window. */
typedef void (*SowFileChosenFunc) (GtkWidget *widget, GFile *file);

/* Asks for a file to open, offering those with one of the NULL-terminated @suffixes, or any. */
void sow_choose_file_to_open (GtkWidget *widget,
                              const char *title,
                              const char *filter_name,
                              const char *const *suffixes,
                              SowFileChosenFunc func);

/* Asks where to save, suggesting @name. */
void sow_choose_file_to_save (GtkWidget *widget,
                              const char *title,
                              const char *name,
                              SowFileChosenFunc func);

G_END_DECLS
