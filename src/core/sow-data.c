/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-data.h"

#include <math.h>

void
sow_data_add (GVariantBuilder *object, const char *key, GVariant *value)
{
  g_variant_builder_add_value (
      object, g_variant_new_dict_entry (g_variant_new_string (key), g_variant_new_variant (value)));
}

void
sow_data_add_boolean (GVariantBuilder *object, const char *key, gboolean value)
{
  sow_data_add (object, key, g_variant_new_boolean (value));
}

void
sow_data_add_int (GVariantBuilder *object, const char *key, gint64 value)
{
  sow_data_add (object, key, g_variant_new_int64 (value));
}

void
sow_data_add_double (GVariantBuilder *object, const char *key, double value)
{
  sow_data_add (object, key, g_variant_new_double (value));
}

void
sow_data_add_string (GVariantBuilder *object, const char *key, const char *value)
{
  sow_data_add (object, key, g_variant_new_string (value));
}

void
sow_data_add_numbers (GVariantBuilder *object,
                      const char *key,
                      const double *values,
                      gsize n_values)
{
  sow_data_add (
      object, key,
      g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, values, n_values, sizeof (double)));
}

GVariant *
sow_data_end (GVariantBuilder *builder)
{
  return g_variant_ref_sink (g_variant_builder_end (builder));
}

double
sow_data_get_number (GVariant *value)
{
  switch (value != NULL ? g_variant_classify (value) : G_VARIANT_CLASS_MAYBE)
    {
    case G_VARIANT_CLASS_INT64:
      return g_variant_get_int64 (value);
    case G_VARIANT_CLASS_DOUBLE:
      return g_variant_get_double (value);
    default:
      return NAN;
    }
}
