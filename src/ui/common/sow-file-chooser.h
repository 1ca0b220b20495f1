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

/* Asks where to save, suggesting @name. Write to exactly the file that is chosen: in a sandbox no
 * other may be written, and the chooser has warned about replacing no other. */
void sow_choose_file_to_save (GtkWidget *widget,
                              const char *title,
                              const char *name,
                              SowFileChosenFunc func);

/* Writes @data to @file. It is called on another thread. */
typedef gboolean (*SowFileWriteFunc) (gpointer data, GFile *file, GError **error);

/* One file to be written, and the translated, static words that tell how that went. */
typedef struct
{
  SowFileWriteFunc write;
  gpointer data;
  GDestroyNotify free_data;
  const char *success_toast;
  const char *failure_heading;
} SowFileWriter;

/* Runs @writer off the main thread, taking over its data, and then shows a toast or an error at
 * @widget. The file is finished even if the window is closed meanwhile. */
void sow_write_chosen_file (GtkWidget *widget, GFile *file, const SowFileWriter *writer);

G_END_DECLS
