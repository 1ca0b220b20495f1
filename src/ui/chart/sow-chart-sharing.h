/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "chart/sow-chart.h"

G_BEGIN_DECLS

/* Puts a picture of @chart on the clipboard, and says so in a toast at @widget. */
void sow_copy_chart (GtkWidget *widget, SowChart *chart);

/* Opens the print dialog over @widget's window, to print @chart on one page. */
void sow_print_chart (GtkWidget *widget, SowChart *chart);

G_END_DECLS
