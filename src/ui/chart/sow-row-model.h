/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A list of blank items, for a view that looks up each row's data by its position. Items are made
 * on demand, so a million rows cost no more than ten. */
#define SOW_TYPE_ROW_MODEL (sow_row_model_get_type ())
G_DECLARE_FINAL_TYPE (SowRowModel, sow_row_model, SOW, ROW_MODEL, GObject)

/* The caller owns the result. */
GListModel *sow_row_model_new (guint n_rows);

G_END_DECLS
