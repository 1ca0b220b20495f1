/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-figure-export.h"

#include <glib/gi18n.h>

#include "chart/sow-chart-export.h"
#include "ui/common/sow-file-chooser.h"
#include "ui/common/sow-notify.h"

#define EXPORT_KEY "sow-figure-to-export"

typedef struct
{
  SowReport *report;
  const SowFigure *figure;
  char *format;
  GFile *file;
  GWeakRef widget;
} Export;

static void
export_free (gpointer data)
{
  Export *self = data;

  g_object_unref (self->report);
  g_free (self->format);
  g_clear_object (&self->file);
  g_weak_ref_clear (&self->widget);
  g_free (self);
}

static gboolean
is_data (const Export *self)
{
  return g_str_equal (self->format, "csv");
}

/* Gives a name that was typed with no ending the one that was asked for. The file chooser has not
 * warned about a file of that name, so it is never replaced. */
static gboolean
complete_name (Export *self, GError **error)
{
  g_autofree char *name = g_file_get_basename (self->file);
  g_autofree char *uri = g_file_get_uri (self->file);
  g_autofree char *completed = g_strconcat (uri, ".", self->format, NULL);
  g_autoptr (GFileOutputStream) claim = NULL;

  if (is_data (self) ? strchr (name, '.') != NULL : sow_chart_check_file_name (name, NULL))
    return TRUE;

  g_object_unref (self->file);
  self->file = g_file_new_for_uri (completed);
  claim = g_file_create (self->file, G_FILE_CREATE_NONE, NULL, error);

  return claim != NULL;
}

static gboolean
write_file (Export *self, GError **error)
{
  g_autofree char *csv = NULL;

  if (!is_data (self))
    return sow_chart_export (self->figure->chart, self->file, error);

  csv = sow_report_to_csv (self->report, self->figure);
  return g_file_replace_contents (self->file, csv, strlen (csv), NULL, FALSE, G_FILE_CREATE_NONE,
                                  NULL, NULL, error);
}

static void
export_in_thread (GTask *task, gpointer source, gpointer self, GCancellable *cancellable)
{
  GError *error = NULL;

  if (complete_name (self, &error) && write_file (self, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  Export *self = data;
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&self->widget);
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (widget == NULL || gtk_widget_get_root (widget) == NULL)
    return;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      AdwToast *toast = sow_toast_new (is_data (self) ? _ ("Data exported") : _ ("Chart exported"));

      adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
      sow_show_toast (widget, toast);
    }
  else
    sow_show_error (widget, _ ("Could Not Export"), error->message);
}

static void
on_file_chosen (GtkWidget *widget, GFile *file)
{
  Export *self = g_object_steal_data (G_OBJECT (widget), EXPORT_KEY);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_exported, self);

  /* The file is finished even if the window is closed meanwhile. */
  g_application_hold (g_application_get_default ());

  self->file = g_object_ref (file);
  g_task_set_task_data (task, self, export_free);
  g_task_run_in_thread (task, export_in_thread);
}

void
sow_export_figure (GtkWidget *widget,
                   SowReport *report,
                   const SowFigure *figure,
                   const char *format)
{
  g_autofree char *name = g_strdelimit (g_strconcat (figure->key, ".", format, NULL), "_", '-');
  Export *self = g_new0 (Export, 1);

  self->report = g_object_ref (report);
  self->figure = figure;
  self->format = g_strdup (format);
  g_weak_ref_init (&self->widget, widget);

  g_object_set_data_full (G_OBJECT (widget), EXPORT_KEY, self, export_free);
  sow_choose_file_to_save (widget, is_data (self) ? _ ("Export Data") : _ ("Export Chart"), name,
                           on_file_chosen);
}
