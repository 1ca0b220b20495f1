/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The seed and settings that reproduce a report, in the order in which they were added. */
typedef struct _SowReportInputs SowReportInputs;

/* An empty list, which the caller frees. */
SowReportInputs *sow_report_inputs_new (void);
void sow_report_inputs_free (SowReportInputs *self);

/* @key names the setting in CSV and JSON. @title is translated, or NULL to leave the setting out
 * of the description. Both are static. @value is a boolean, a number or text (see sow-data.h), and
 * is consumed if it is floating. */
void sow_report_inputs_add (SowReportInputs *self,
                            const char *key,
                            const char *title,
                            GVariant *value);
void sow_report_inputs_add_int (SowReportInputs *self,
                                const char *key,
                                const char *title,
                                gint64 value);
void sow_report_inputs_add_text (SowReportInputs *self,
                                 const char *key,
                                 const char *title,
                                 const char *value);

/* The settings one by one. @self owns the key and the value. */
guint sow_report_inputs_get_n_settings (SowReportInputs *self);
const char *sow_report_inputs_get_key (SowReportInputs *self, guint index);
GVariant *sow_report_inputs_get_value (SowReportInputs *self, guint index);

/* One line, such as "Variant: pig · Goal: 100 · Seed: 42". The caller frees it. */
char *sow_report_inputs_describe (SowReportInputs *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowReportInputs, sow_report_inputs_free)

G_END_DECLS
