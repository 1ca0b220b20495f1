/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/json/sow-value-pool.h"

#include <math.h>
#include <string.h>

#include "core/sow-data.h"

/* How many values and members of objects a pool holds, which comes to some tens of megabytes. */
#define CAPACITY 100000

struct _SowValuePool
{
  /* From a Contents to its boxed value. */
  GHashTable *values;
  gsize n_held;
  /* Random, so that no text can be written to make its values collide. */
  guint64 hash_seed;
};

typedef struct _Contents Contents;

/* What tells a value from all others: the function that makes it, and the bytes that it is made
 * from. For a list or an object those are the addresses of its parts, which the pool keeps alive.
 */
struct _Contents
{
  GVariant *(*make) (const Contents *contents);
  const void *bytes;
  gsize size;
  guint hash;
};

static guint
contents_hash (gconstpointer contents)
{
  return ((const Contents *) contents)->hash;
}

static gboolean
contents_equal (gconstpointer a_data, gconstpointer b_data)
{
  const Contents *a = a_data, *b = b_data;

  return a->make == b->make && a->size == b->size && memcmp (a->bytes, b->bytes, a->size) == 0;
}

/* The copy and its bytes are one block. */
static Contents *
contents_copy (const Contents *contents)
{
  Contents *copy = g_malloc (sizeof *copy + contents->size);

  *copy = *contents;
  copy->bytes = memcpy (copy + 1, contents->bytes, contents->size);

  return copy;
}

/* FNV-1a. */
static guint
hash_bytes (guint64 hash, const guchar *bytes, gsize size)
{
  for (gsize i = 0; i < size; i++)
    hash = (hash ^ bytes[i]) * G_GUINT64_CONSTANT (0x100000001b3);

  return hash ^ (hash >> 32);
}

/* Finds or makes the value, which takes @room in the pool if it is new. */
static GVariant *
obtain (SowValuePool *self, Contents contents, gsize room)
{
  GVariant *value;

  contents.hash = hash_bytes (self->hash_seed, contents.bytes, contents.size);
  value = g_hash_table_lookup (self->values, &contents);
  if (value != NULL)
    return g_variant_ref (value);

  value = g_variant_ref_sink (g_variant_new_variant (contents.make (&contents)));
  if (!sow_value_pool_is_full (self))
    {
      g_hash_table_insert (self->values, contents_copy (&contents), g_variant_ref (value));
      self->n_held += room;
    }

  return value;
}

static GVariant *
make_null (const Contents *contents)
{
  return g_variant_new_maybe (G_VARIANT_TYPE_VARIANT, NULL);
}

static GVariant *
make_boolean (const Contents *contents)
{
  return g_variant_new_boolean (*(const gboolean *) contents->bytes);
}

static GVariant *
make_int (const Contents *contents)
{
  return g_variant_new_int64 (*(const gint64 *) contents->bytes);
}

static GVariant *
make_double (const Contents *contents)
{
  return g_variant_new_double (*(const double *) contents->bytes);
}

static GVariant *
make_string (const Contents *contents)
{
  return g_variant_new_take_string (g_strndup (contents->bytes, contents->size));
}

static GVariant *
make_list (const Contents *contents)
{
  GVariant *const *items = contents->bytes;
  gsize n_items = contents->size / sizeof (GVariant *);
  g_autofree double *numbers = g_new (double, n_items);
  g_autoptr (GBytes) bytes = NULL;

  for (gsize i = 0; i < n_items; i++)
    {
      g_autoptr (GVariant) item = g_variant_get_variant (items[i]);

      numbers[i] = sow_data_get_number (item);
      if (isnan (numbers[i]))
        return g_variant_new_array (G_VARIANT_TYPE_VARIANT, items, n_items);
    }

  if (n_items == 0)
    return g_variant_new_array (G_VARIANT_TYPE_VARIANT, NULL, 0);

  /* g_variant_new_fixed_array() would mark the list as untrusted, and with it all that is packed
   * around it. GLib checks every earlier item of an untrusted list to find one. */
  bytes = g_bytes_new (numbers, n_items * sizeof (double));
  return g_variant_new_from_bytes (G_VARIANT_TYPE ("ad"), bytes, TRUE);
}

static GVariant *
make_object (const Contents *contents)
{
  GVariant *const *parts = contents->bytes;
  gsize n_parts = contents->size / sizeof (GVariant *);
  g_autofree GVariant **members = g_new (GVariant *, n_parts / 2);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  gsize first = n_parts / 2;

  /* Going backwards finds the last value of each key first. */
  for (gsize end = n_parts; end > 0; end -= 2)
    {
      g_autoptr (GVariant) key = g_variant_get_variant (parts[end - 2]);
      const char *text = g_variant_get_string (key, NULL);

      if (g_hash_table_contains (seen, text))
        continue;

      g_hash_table_add (seen, (gpointer) text);
      members[--first] = g_variant_new_dict_entry (key, parts[end - 1]);
    }

  return g_variant_new_array (G_VARIANT_TYPE ("{sv}"), members != NULL ? members + first : NULL,
                              n_parts / 2 - first);
}

SowValuePool *
sow_value_pool_new (void)
{
  SowValuePool *self = g_new0 (SowValuePool, 1);

  self->values = g_hash_table_new_full (contents_hash, contents_equal, g_free,
                                        (GDestroyNotify) g_variant_unref);
  self->hash_seed = g_random_int ();

  return self;
}

void
sow_value_pool_free (SowValuePool *self)
{
  g_hash_table_unref (self->values);
  g_free (self);
}

gboolean
sow_value_pool_is_full (SowValuePool *self)
{
  return self->n_held >= CAPACITY;
}

GVariant *
sow_value_pool_null (SowValuePool *self)
{
  return obtain (self, (Contents){ make_null, "", 0 }, 1);
}

GVariant *
sow_value_pool_boolean (SowValuePool *self, gboolean value)
{
  return obtain (self, (Contents){ make_boolean, &value, sizeof value }, 1);
}

GVariant *
sow_value_pool_int (SowValuePool *self, gint64 value)
{
  return obtain (self, (Contents){ make_int, &value, sizeof value }, 1);
}

GVariant *
sow_value_pool_double (SowValuePool *self, double value)
{
  return obtain (self, (Contents){ make_double, &value, sizeof value }, 1);
}

GVariant *
sow_value_pool_string (SowValuePool *self, const char *text, gsize length)
{
  return obtain (self, (Contents){ make_string, text, length }, 1);
}

GVariant *
sow_value_pool_list (SowValuePool *self, GVariant **items, gsize n_items)
{
  return obtain (self, (Contents){ make_list, items, n_items * sizeof (GVariant *) }, 1);
}

GVariant *
sow_value_pool_object (SowValuePool *self, GVariant **parts, gsize n_parts)
{
  return obtain (self, (Contents){ make_object, parts, n_parts * sizeof (GVariant *) },
                 1 + n_parts / 2);
}
