/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/sow-report.h"

G_BEGIN_DECLS

/* A report's verdict: the short answer as a heading, and the rest below it. */
#define SOW_TYPE_VERDICT_VIEW (sow_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (SowVerdictView, sow_verdict_view, SOW, VERDICT_VIEW, AdwBin)

void sow_verdict_view_set_report (SowVerdictView *self, SowReport *report);

/* The short answer, which the view owns. */
const char *sow_verdict_view_get_answer (SowVerdictView *self);

G_END_DECLS
