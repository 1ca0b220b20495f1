/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/lab/entries/sow-entry-list.h"
#include "ui/lab/question/sow-question.h"

G_BEGIN_DECLS

/* The Lab's settings, of which it shows those that the study needs.
 *
 * Signals:
 *   loaded        (GVariant *page), once it is filled in as it was left. Nothing else may be asked
 *                 of it before. @page is what the page saved with it, or NULL.
 *   changed
 *   class-opened  comes before the "changed" that brings another class's entries
 *   rule-chosen   (const char *name, const char *text) from the rule list
 */
#define SOW_TYPE_LAB_FORM (sow_lab_form_get_type ())
G_DECLARE_FINAL_TYPE (SowLabForm, sow_lab_form, SOW, LAB_FORM, AdwBin)

/* It does not emit "changed". */
void sow_lab_form_set_study (SowLabForm *self, SowStudy study);

/* A new question, or NULL while a setting is wrong. A rule is for the caller to fill in. */
SowQuestion *sow_lab_form_read (SowLabForm *self, GError **error);

/* Saves whatever has changed, together with the object @page, which it consumes if floating. */
void sow_lab_form_save (SowLabForm *self, GVariant *page);

SowPigSettings sow_lab_form_get_pig_settings (SowLabForm *self);

/* A new sentence about the entries that the question leaves out, or NULL if there are none. */
char *sow_lab_form_describe_drafts (SowLabForm *self);

void sow_lab_form_choose_seed (SowLabForm *self);

/* The tournament's list, which the form owns. */
SowEntryList *sow_lab_form_get_entries (SowLabForm *self);

/* The activity through which guests add to that list, which the form owns too. */
SowHandInActivity *sow_lab_form_get_hand_in (SowLabForm *self);

G_END_DECLS
