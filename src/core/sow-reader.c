/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-reader.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-parse.h"

/* Where the next fault goes: NULL once there is one, since the first explains the rest. */
static GError **
next_error (SowReader *self)
{
  while (self->parent != NULL)
    self = self->parent;

  return self->error == NULL ? &self->error : NULL;
}

static GVariant *
look_up (SowReader *self, const char *key)
{
  GVariant *value = self->object != NULL ? g_variant_lookup_value (self->object, key, NULL) : NULL;

  if (value == NULL)
    sow_fail (next_error (self), _ ("“%s” is missing"), key);

  return value;
}

static gboolean
has_type (GVariant *value, const char *type)
{
  return value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE (type));
}

/* NaN, which stands for anything but a number, is in no range. */
static double
check_range (SowReader *self, const char *key, double number, double min, double max)
{
  if (number >= min && number <= max)
    return number;

  sow_fail (next_error (self), _ ("“%s” must be a number from %g to %g"), key, min, max);
  return min;
}

static SowReader
open_child (SowReader *self, const char *key, GVariant *value)
{
  SowReader child = sow_reader_open (value);

  child.parent = self;
  if (child.object == NULL)
    sow_fail (next_error (self), _ ("“%s” must hold named values"), key);

  return child;
}

SowReader
sow_reader_open (GVariant *object)
{
  return (SowReader){ .object = has_type (object, "a{sv}") ? g_variant_ref (object) : NULL };
}

SowReader
sow_reader_open_member (SowReader *self, const char *key)
{
  g_autoptr (GVariant) value = look_up (self, key);

  return open_child (self, key, value);
}

SowReader
sow_reader_open_item (SowReader *self, const char *key, gsize index)
{
  g_autoptr (GVariant) item = NULL;

  if (self->list_key != g_intern_string (key))
    {
      g_clear_pointer (&self->list, g_variant_unref);
      self->list = look_up (self, key);
      self->list_key = g_intern_string (key);
    }

  if (has_type (self->list, "av") && index < g_variant_n_children (self->list))
    g_variant_get_child (self->list, index, "v", &item);

  return open_child (self, key, item);
}

void
sow_reader_clear (SowReader *self)
{
  g_clear_pointer (&self->object, g_variant_unref);
  g_clear_pointer (&self->list, g_variant_unref);
  self->list_key = NULL;
  g_clear_error (&self->error);
}

gboolean
sow_reader_finish (SowReader *self, GError **error)
{
  while (self->parent != NULL)
    self = self->parent;

  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->error == NULL;
}

gboolean
sow_reader_has (SowReader *self, const char *key)
{
  /* g_variant_lookup() would serialise the object, and so slow down every later look-up. */
  g_autoptr (GVariant) value =
      self->object != NULL ? g_variant_lookup_value (self->object, key, NULL) : NULL;

  return value != NULL;
}

gboolean
sow_reader_boolean (SowReader *self, const char *key)
{
  g_autoptr (GVariant) value = look_up (self, key);

  if (has_type (value, "b"))
    return g_variant_get_boolean (value);

  return sow_fail (next_error (self), _ ("“%s” must be true or false"), key);
}

gint64
sow_reader_int (SowReader *self, const char *key, gint64 min, gint64 max)
{
  g_autoptr (GVariant) value = look_up (self, key);
  double number = sow_data_get_number (value);

  if (has_type (value, "x") || (number == floor (number) && fabs (number) <= 0x1p53))
    {
      gint64 whole = has_type (value, "x") ? g_variant_get_int64 (value) : (gint64) number;

      if (whole >= min && whole <= max)
        return whole;
    }

  sow_fail (next_error (self), _ ("“%s” must be a whole number from %lld to %lld"), key,
            (long long) min, (long long) max);
  return min;
}

double
sow_reader_double (SowReader *self, const char *key, double min, double max)
{
  g_autoptr (GVariant) value = look_up (self, key);

  return check_range (self, key, sow_data_get_number (value), min, max);
}

char *
sow_reader_string (SowReader *self, const char *key)
{
  g_autoptr (GVariant) value = look_up (self, key);

  if (has_type (value, "s"))
    return g_variant_dup_string (value, NULL);

  sow_fail (next_error (self), _ ("“%s” must be text"), key);
  return g_strdup ("");
}

guint
sow_reader_choice (SowReader *self, const char *key, const char *const *choices)
{
  g_autofree char *text = sow_reader_string (self, key);
  guint choice = 0;

  sow_parse_choice (text, key, choices, &choice, next_error (self));

  return choice;
}

void
sow_reader_check_keys (SowReader *self, const char *what, const char *const *keys)
{
  if (!has_type (self->object, "a{sv}"))
    return;

  for (gsize i = 0; i < g_variant_n_children (self->object); i++)
    {
      g_autofree char *key = NULL;
      guint choice;

      g_variant_get_child (self->object, i, "{sv}", &key, NULL);
      sow_parse_choice (key, what, keys, &choice, next_error (self));
    }
}

gsize
sow_reader_length (SowReader *self, const char *key, gsize min, gsize max)
{
  g_autoptr (GVariant) list = look_up (self, key);

  if (has_type (list, "av") || has_type (list, "ad"))
    {
      gsize length = g_variant_n_children (list);

      if (length >= min && length <= max)
        return length;
    }

  if (min == max)
    sow_fail (next_error (self), _ ("“%s” must be a list of length %zu"), key, min);
  else
    sow_fail (next_error (self), _ ("“%s” must be a list of length %zu to %zu"), key, min, max);

  return 0;
}

void
sow_reader_numbers (SowReader *self,
                    const char *key,
                    double min,
                    double max,
                    double *values,
                    gsize n_values)
{
  gsize length = sow_reader_length (self, key, n_values, n_values);
  g_autoptr (GVariant) list = look_up (self, key);
  const double *numbers = NULL;

  if (length > 0 && has_type (list, "ad"))
    numbers = g_variant_get_fixed_array (list, &length, sizeof (double));

  for (gsize i = 0; i < n_values; i++)
    values[i] = check_range (self, key, numbers != NULL ? numbers[i] : NAN, min, max);
}
