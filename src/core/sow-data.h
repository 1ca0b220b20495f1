/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Settings, moves and positions travel as "data": a GVariant that holds only what JSON can, so
 * that records are stored without knowing a game. Its types are:
 *
 *   b  boolean    x  whole number    d   real number        a{sv}  object
 *   s  text       av list            ad  list of numbers
 *
 * These functions add a member to a builder of type G_VARIANT_TYPE_VARDICT. SowReader reads. */

#define SOW_DATA_OBJECT_INIT G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT)
#define SOW_DATA_LIST_INIT G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"))

/* Consumes @value if it is floating. */
void sow_data_add (GVariantBuilder *object, const char *key, GVariant *value);
void sow_data_add_boolean (GVariantBuilder *object, const char *key, gboolean value);
void sow_data_add_int (GVariantBuilder *object, const char *key, gint64 value);
void sow_data_add_double (GVariantBuilder *object, const char *key, double value);
void sow_data_add_string (GVariantBuilder *object, const char *key, const char *value);
void sow_data_add_numbers (GVariantBuilder *object,
                           const char *key,
                           const double *values,
                           gsize n_values);

/* Ends @builder, and returns a full reference rather than a floating one. */
GVariant *sow_data_end (GVariantBuilder *builder);

/* A number of either type, since JSON does not tell 5 from 5.0. NaN for NULL or anything else. */
double sow_data_get_number (GVariant *value);

G_END_DECLS
