/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "lab/report/sow-report-inputs.h"

G_BEGIN_DECLS

/* Writes a table that is too long to keep, a row at a time. Every cell is a whole number. In a
 * column of names or words that is a place in a list, so each text is escaped only once. */
typedef struct _SowRowWriter SowRowWriter;

typedef struct
{
  const char *key;
  /* A list of data (see sow-data.h) that cells are places in, or NULL if they are plain numbers. */
  GVariant *choices;
} SowRawColumn;

typedef enum
{
  SOW_ROWS_AS_TEXT,
  SOW_ROWS_AS_CSV,
  SOW_ROWS_AS_JSON,
} SowRowFormat;

/* Where rows go, and in what form. */
typedef struct
{
  GOutputStream *stream;
  SowRowFormat format;
  /* Only for JSON: a value as a new string of it. */
  char *(*to_json) (GVariant *value);
} SowRowTarget;

/* The @inputs are a first line in text, further columns in CSV, and members beside "rows" in JSON.
 * The writer keeps nothing of them or of the @columns. */
SowRowWriter *sow_row_writer_new (const SowRowTarget *target,
                                  const SowRawColumn *columns,
                                  guint n_columns,
                                  SowReportInputs *inputs,
                                  GCancellable *cancellable);
void sow_row_writer_free (SowRowWriter *self);

/* Adds a row with one of @cells for each column. After a failure to write it does nothing. */
void sow_row_writer_add (SowRowWriter *self, const guint64 *cells);

/* Fails if any writing so far has. */
gboolean sow_row_writer_check (SowRowWriter *self, GError **error);

/* Ends the table and writes what is left of it. The stream stays open. */
gboolean sow_row_writer_finish (SowRowWriter *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowRowWriter, sow_row_writer_free)

G_END_DECLS
