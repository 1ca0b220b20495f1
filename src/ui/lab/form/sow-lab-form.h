/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/lab/form/sow-entry-list.h"
#include "ui/lab/question/sow-question.h"

G_BEGIN_DECLS

/* The Lab's settings, of which it shows those that the study needs.
 *
 * Signals: "changed", and "rule-chosen" (const char *name, const char *text) from the rule list. */
#define SOW_TYPE_LAB_FORM (sow_lab_form_get_type ())
G_DECLARE_FINAL_TYPE (SowLabForm, sow_lab_form, SOW, LAB_FORM, AdwBin)

/* It does not emit "changed". */
void sow_lab_form_set_study (SowLabForm *self, SowStudy study);

/* A new question, or NULL while a setting is wrong. A rule is for the caller to fill in. */
SowQuestion *sow_lab_form_read (SowLabForm *self, GError **error);

void sow_lab_form_choose_seed (SowLabForm *self);

/* The list of Pig strategies, which the form owns. */
SowEntryList *sow_lab_form_get_entries (SowLabForm *self);

G_END_DECLS
