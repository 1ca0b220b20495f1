/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-figure-view.h"

#include "ui/chart/sow-chart-sharing.h"
#include "ui/chart/sow-chart-view.h"
#include "ui/chart/sow-figure-export.h"
#include "ui/chart/sow-table-view.h"

/* A table of no more rows is shown from the start. */
#define MAX_SHORT_TABLE 12

struct _SowFigureView
{
  AdwBin parent_instance;

  SowChartView *chart_view;
  GtkLabel *title_label;
  GtkLabel *caption_label;
  GtkToggleButton *table_button;
  GtkToggleButton *details_button;
  SowTableView *table_view;

  SowReport *report;
  const SowFigure *figure;
};

G_DEFINE_FINAL_TYPE (SowFigureView, sow_figure_view, ADW_TYPE_BIN)

static gboolean
has_details (SowTable *table)
{
  for (guint i = 0; i < sow_table_get_n_columns (table); i++)
    if (sow_table_get_column (table, i)->is_detail && sow_table_get_title (table, i) != NULL)
      return TRUE;

  return FALSE;
}

static void
update_table (SowFigureView *self)
{
  gboolean shown = self->figure->chart == NULL || gtk_toggle_button_get_active (self->table_button);

  sow_table_view_set_table (self->table_view, shown ? self->figure->table : NULL,
                            gtk_toggle_button_get_active (self->details_button));
  gtk_widget_set_visible (GTK_WIDGET (self->details_button),
                          shown && has_details (self->figure->table));
  gtk_widget_set_visible (GTK_WIDGET (self->table_view), shown);
}

static void
export_figure (GtkWidget *widget, const char *action, GVariant *format)
{
  SowFigureView *self = SOW_FIGURE_VIEW (widget);

  if (self->figure != NULL)
    sow_export_figure (widget, self->report, self->figure,
                       format != NULL ? g_variant_get_string (format, NULL) : "csv");
}

static void
copy_chart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sow_copy_chart (widget, SOW_FIGURE_VIEW (widget)->figure->chart);
}

static void
print_chart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sow_print_chart (widget, SOW_FIGURE_VIEW (widget)->figure->chart);
}

static void
sow_figure_view_finalize (GObject *object)
{
  g_clear_object (&SOW_FIGURE_VIEW (object)->report);

  G_OBJECT_CLASS (sow_figure_view_parent_class)->finalize (object);
}

static void
sow_figure_view_class_init (SowFigureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_figure_view_finalize;

  g_type_ensure (SOW_TYPE_CHART_VIEW);
  g_type_ensure (SOW_TYPE_TABLE_VIEW);
  gtk_widget_class_set_css_name (widget_class, "figure-view");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/chart/sow-figure-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SowFigureView, chart_view);
  gtk_widget_class_bind_template_child (widget_class, SowFigureView, title_label);
  gtk_widget_class_bind_template_child (widget_class, SowFigureView, caption_label);
  gtk_widget_class_bind_template_child (widget_class, SowFigureView, table_button);
  gtk_widget_class_bind_template_child (widget_class, SowFigureView, details_button);
  gtk_widget_class_bind_template_child (widget_class, SowFigureView, table_view);
  gtk_widget_class_bind_template_callback (widget_class, update_table);
  gtk_widget_class_install_action (widget_class, "figure.export-chart", "s", export_figure);
  gtk_widget_class_install_action (widget_class, "figure.export-data", NULL, export_figure);
  gtk_widget_class_install_action (widget_class, "figure.copy-chart", NULL, copy_chart);
  gtk_widget_class_install_action (widget_class, "figure.print-chart", NULL, print_chart);
}

static void
sow_figure_view_init (SowFigureView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_figure_view_set_figure (SowFigureView *self, SowReport *report, const SowFigure *figure)
{
  gboolean another_kind = self->figure == NULL || !g_str_equal (self->figure->key, figure->key);
  gboolean has_chart = figure->chart != NULL;

  g_set_object (&self->report, report);
  self->figure = figure;

  sow_chart_view_set_chart (self->chart_view, figure->chart);
  gtk_widget_set_visible (GTK_WIDGET (self->chart_view), has_chart);
  gtk_widget_set_visible (GTK_WIDGET (self->table_button), has_chart);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "figure.export-chart", has_chart);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "figure.copy-chart", has_chart);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "figure.print-chart", has_chart);

  gtk_label_set_text (self->title_label, figure->title);
  gtk_widget_set_visible (GTK_WIDGET (self->title_label), !has_chart);
  gtk_label_set_text (self->caption_label, figure->caption != NULL ? figure->caption : "");
  gtk_widget_set_visible (GTK_WIDGET (self->caption_label), figure->caption != NULL);

  if (another_kind)
    gtk_toggle_button_set_active (self->table_button,
                                  sow_table_get_n_rows (figure->table) <= MAX_SHORT_TABLE);
  update_table (self);
}
