/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes data (see core/sow-data.h) in little memory. A GVariant takes hundreds of bytes for each
 * member, and a long game of Pig is a handful of events over and over, so the pool makes equal
 * values once and shares them.
 *
 * Each function returns a full reference to its value in a box of type "v", and takes the parts of
 * a list or an object in such boxes. */
typedef struct _SowValuePool SowValuePool;

SowValuePool *sow_value_pool_new (void);
void sow_value_pool_free (SowValuePool *self);

/* A full pool still finds the values that it holds, but keeps no new ones. */
gboolean sow_value_pool_is_full (SowValuePool *self);

GVariant *sow_value_pool_null (SowValuePool *self);
GVariant *sow_value_pool_boolean (SowValuePool *self, gboolean value);
GVariant *sow_value_pool_int (SowValuePool *self, gint64 value);
GVariant *sow_value_pool_double (SowValuePool *self, double value);

/* @text must be valid UTF-8. */
GVariant *sow_value_pool_string (SowValuePool *self, const char *text, gsize length);

/* A list that holds only numbers is "ad", and any other "av". */
GVariant *sow_value_pool_list (SowValuePool *self, GVariant **items, gsize n_items);

/* In @parts, keys and values alternate. A key that comes twice has its last value. */
GVariant *sow_value_pool_object (SowValuePool *self, GVariant **parts, gsize n_parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowValuePool, sow_value_pool_free)

G_END_DECLS
