/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-figure-export.h"

#include <glib/gi18n.h>

#include "chart/sow-chart-export.h"
#include "chart/sow-export-file.h"
#include "ui/common/sow-file-chooser.h"

#define EXPORT_KEY "sow-figure-to-export"

/* Without it, Excel reads a CSV file in the code page of its own language and not as UTF-8. */
#define BYTE_ORDER_MARK "\ufeff"

typedef struct
{
  SowReport *report;
  const SowFigure *figure;
  /* Its ending is that of the format which was asked for. */
  char *suggested_name;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  g_object_unref (self->report);
  g_free (self->suggested_name);
  g_free (self);
}

static gboolean
is_data (const Export *self)
{
  return g_str_has_suffix (self->suggested_name, ".csv");
}

static gboolean
write_data (gpointer data, GFile *file, GError **error)
{
  Export *self = data;
  g_autofree char *csv = sow_report_to_csv (self->report, self->figure);
  g_autofree char *marked = g_strconcat (BYTE_ORDER_MARK, csv, NULL);

  return sow_export_file_write (file, marked, strlen (marked), error);
}

/* An ending that was typed in the file chooser overrules the format that the menu asked for. */
static gboolean
write_chart (gpointer data, GFile *file, GError **error)
{
  Export *self = data;
  g_autofree char *name = g_file_get_basename (file);

  return sow_chart_export_as (self->figure->chart, file,
                              sow_chart_check_file_name (name, NULL) ? name : self->suggested_name,
                              error);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  Export *self = g_object_steal_data (G_OBJECT (widget), EXPORT_KEY);

  sow_write_chosen_file (
      widget, file,
      &(SowFileWriter){
          .write = is_data (self) ? write_data : write_chart,
          .data = self,
          .free_data = export_free,
          .success_toast = is_data (self) ? _ ("Data exported") : _ ("Chart exported"),
          .failure_heading = _ ("Could Not Export"),
      });
}

void
sow_export_figure (GtkWidget *widget,
                   SowReport *report,
                   const SowFigure *figure,
                   const char *format)
{
  Export *self = g_new0 (Export, 1);

  self->report = g_object_ref (report);
  self->figure = figure;
  self->suggested_name = g_strdelimit (g_strconcat (figure->key, ".", format, NULL), "_", '-');

  g_object_set_data_full (G_OBJECT (widget), EXPORT_KEY, self, export_free);
  sow_choose_file_to_save (widget, is_data (self) ? _ ("Export Data") : _ ("Export Chart"),
                           self->suggested_name, on_file_chosen);
}
