/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/report/sow-report-inputs.h"
#include "lab/report/sow-table.h"

G_BEGIN_DECLS

/* Writes a table for a terminal, a spreadsheet or a script. */

/* The columns that people are shown, aligned for a terminal. The caller frees it. */
char *sow_table_to_text (SowTable *self);

/* Every column under its key, the same in every locale. The @inputs, which may be
 * NULL, follow as further columns, so that the file stays one rectangle. The caller frees it. */
char *sow_table_to_csv (SowTable *self, SowReportInputs *inputs);

/* Appends @text as a field that a spreadsheet takes for text, whatever it holds. */
void sow_csv_append_text (GString *csv, const char *text);

/* A floating list of objects (see sow-data.h). A null is a Nothing of type "mv". */
GVariant *sow_table_to_data (SowTable *self);

G_END_DECLS
