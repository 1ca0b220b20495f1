/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/sow-record-export.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "store/sow-record-file.h"
#include "ui/common/sow-file-chooser.h"

#define RECORD_KEY "sow-record-to-export"

static gboolean
write_record (gpointer data, GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    return sow_fail (error, _ ("A record can only be saved as an ordinary file"));

  return sow_record_save (data, path, error);
}

/* The writing thread is given a copy of the record, because the game may go on meanwhile. */
static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (SowRecord) record = g_object_steal_data (G_OBJECT (widget), RECORD_KEY);

  sow_write_chosen_file (widget, file,
                         &(SowFileWriter){
                             .write = write_record,
                             .data = sow_record_dup (record),
                             .free_data = g_object_unref,
                             .success_toast = _ ("Game exported"),
                             .failure_heading = _ ("Could Not Export the Game"),
                         });
}

void
sow_export_record (GtkWidget *widget, SowRecord *record)
{
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (sow_record_get_started (record));
  g_autofree char *date = started != NULL ? g_date_time_format (started, "-%Y-%m-%d-%H%M") : NULL;
  g_autofree char *name = g_strdup_printf ("%s%s" SOW_RECORD_SUFFIX, sow_record_get_kind (record),
                                           date != NULL ? date : "");

  g_object_set_data_full (G_OBJECT (widget), RECORD_KEY, g_object_ref (record), g_object_unref);
  sow_choose_file_to_save (widget, _ ("Export Game"), name, on_file_chosen);
}
