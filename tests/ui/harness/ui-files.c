/* SPDX-License-Identifier: MIT */

/* Stands in for the desktop's file chooser, through the linker's --wrap. GTK's own leaks, and
 * would let a test that types at random write anywhere. The print dialog is left out too, so that
 * no test reaches a printer. */

#include "ui-test.h"
#include "ui/chart/sow-chart-sharing.h"
#include "ui/common/sow-file-chooser.h"

__typeof__ (sow_choose_file_to_open) __wrap_sow_choose_file_to_open;
__typeof__ (sow_choose_file_to_save) __wrap_sow_choose_file_to_save;
__typeof__ (sow_print_chart) __wrap_sow_print_chart;

static GtkWidget *asker;
static SowFileChosenFunc answer;

void
__wrap_sow_choose_file_to_open (GtkWidget *widget,
                                const char *title,
                                const char *filter_name,
                                const char *const *suffixes,
                                SowFileChosenFunc func)
{
  __wrap_sow_choose_file_to_save (widget, title, NULL, func);
}

void
__wrap_sow_choose_file_to_save (GtkWidget *widget,
                                const char *title,
                                const char *name,
                                SowFileChosenFunc func)
{
  g_set_weak_pointer (&asker, widget);
  answer = func;
}

void
__wrap_sow_print_chart (GtkWidget *widget, SowChart *chart)
{
  g_test_message ("print %s", sow_chart_get_title (chart));
}

void
ui_choose_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  GtkWidget *widget;

  ui_wait_until (asker != NULL);
  widget = asker;
  g_clear_weak_pointer (&asker);
  answer (widget, file);
  ui_settle ();
}
