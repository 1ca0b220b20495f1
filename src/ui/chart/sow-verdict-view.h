/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A report's verdict: the short answer as a heading, the rest below it, and its details behind an
 * expander. */
#define SOW_TYPE_VERDICT_VIEW (sow_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (SowVerdictView, sow_verdict_view, SOW, VERDICT_VIEW, AdwBin)

/* Shows a copy of @verdict, whose first line is the short answer. An empty one hides the view. */
void sow_verdict_view_set_verdict (SowVerdictView *self, const char *verdict);

/* The short answer, which the view owns. */
const char *sow_verdict_view_get_answer (SowVerdictView *self);

G_END_DECLS
