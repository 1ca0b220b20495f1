/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-report-view.h"

#include "ui/chart/sow-figure-view.h"
#include "ui/chart/sow-verdict-view.h"

struct _SowReportView
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SowReportView, sow_report_view, ADW_TYPE_BIN)

static void
sow_report_view_class_init (SowReportViewClass *klass)
{
}

static void
sow_report_view_init (SowReportView *self)
{
}

static GtkWidget *
build_column (SowReport *report)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  SowVerdictView *verdict_view = g_object_new (SOW_TYPE_VERDICT_VIEW, NULL);
  const SowFigure *figure;

  sow_verdict_view_set_verdict (verdict_view, sow_report_get_verdict (report));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (verdict_view));

  for (guint i = 0; (figure = sow_report_get_figure (report, i)) != NULL; i++)
    {
      SowFigureView *figure_view = g_object_new (SOW_TYPE_FIGURE_VIEW, NULL);

      sow_figure_view_set_figure (figure_view, report, figure);
      gtk_box_append (GTK_BOX (column), GTK_WIDGET (figure_view));
    }

  return column;
}

void
sow_report_view_set_report (SowReportView *self, SowReport *report)
{
  adw_bin_set_child (ADW_BIN (self), report != NULL ? build_column (report) : NULL);
}
