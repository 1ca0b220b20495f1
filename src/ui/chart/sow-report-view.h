/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/report/sow-report.h"

G_BEGIN_DECLS

/* A whole report: its verdict, and a card for each figure. It belongs in a scrolled window. */
#define SOW_TYPE_REPORT_VIEW (sow_report_view_get_type ())
G_DECLARE_FINAL_TYPE (SowReportView, sow_report_view, SOW, REPORT_VIEW, AdwBin)

/* Keeps a reference to @report. NULL empties the view. */
void sow_report_view_set_report (SowReportView *self, SowReport *report);

G_END_DECLS
