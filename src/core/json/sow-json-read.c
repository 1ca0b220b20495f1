/* SPDX-License-Identifier: MIT */

/* YAJL parses the text and reports each value as it goes by, so a large record never exists as a
 * second tree beside the data that is made of it. */

#include "config.h"

#include "core/json/sow-json.h"

#include <glib/gi18n.h>
#include <string.h>
#include <yajl/yajl_parse.h>

#include "core/json/sow-value-pool.h"
#include "core/sow-data.h"
#include "core/sow-error.h"

typedef struct
{
  yajl_handle yajl;
  const char *text;
  SowValuePool *pool;
  /* What the open lists and objects hold so far, the outermost first. An object's keys and values
   * alternate. */
  GPtrArray *stack;
  /* Where each open list or object begins on the stack. */
  guint starts[SOW_JSON_MAX_DEPTH];
  guint depth;
  guint n_values;
  GError *error;
} Parser;

static guint
find_line (const char *text, gsize offset)
{
  guint line = 1;

  for (gsize i = 0; i < offset; i++)
    line += text[i] == '\n';

  return line;
}

/* Takes @value. Like the callbacks that follow, it returns FALSE to stop the parser. */
static int
push (Parser *self, GVariant *value)
{
  /* Once values are too many to share, each is packed into one block of bytes, which is slower to
   * read but far smaller. Asking for a GVariant's bytes does that. */
  if (self->depth > 0 && sow_value_pool_is_full (self->pool))
    g_variant_get_data (value);
  g_ptr_array_add (self->stack, value);

  return self->stack->len <= SOW_JSON_MAX_ITEMS ||
         sow_fail (&self->error, _ ("A list has more than %d items"), SOW_JSON_MAX_ITEMS);
}

static int
push_value (Parser *self, GVariant *value)
{
  return push (self, value) &&
         (++self->n_values <= SOW_JSON_MAX_VALUES ||
          sow_fail (&self->error, _ ("The text holds more than %d values"), SOW_JSON_MAX_VALUES));
}

static int
on_null (void *data)
{
  Parser *self = data;

  return push_value (self, sow_value_pool_null (self->pool));
}

static int
on_boolean (void *data, int value)
{
  Parser *self = data;

  return push_value (self, sow_value_pool_boolean (self->pool, value));
}

/* YAJL's own conversion of numbers depends on the locale. */
static int
on_number (void *data, const char *text, size_t length)
{
  Parser *self = data;
  g_autofree char *digits = g_strndup (text, length);
  gint64 whole;

  if (strpbrk (digits, ".eE") != NULL)
    return push_value (self, sow_value_pool_double (self->pool, g_ascii_strtod (digits, NULL)));

  return g_ascii_string_to_signed (digits, 10, G_MININT64, G_MAXINT64, &whole, NULL) &&
         push_value (self, sow_value_pool_int (self->pool, whole));
}

/* This refuses "\u0000" too, which a GVariant's text cannot hold. */
static int
on_string (void *data, const unsigned char *text, size_t length)
{
  Parser *self = data;

  return g_utf8_validate_len ((const char *) text, length, NULL) &&
         push_value (self, sow_value_pool_string (self->pool, (const char *) text, length));
}

static int
on_key (void *data, const unsigned char *text, size_t length)
{
  Parser *self = data;

  if (self->stack->len - self->starts[self->depth - 1] == 2 * SOW_JSON_MAX_MEMBERS)
    return sow_fail (&self->error, _ ("An object on line %u has more than %d members"),
                     find_line (self->text, yajl_get_bytes_consumed (self->yajl)),
                     SOW_JSON_MAX_MEMBERS);

  return g_utf8_validate_len ((const char *) text, length, NULL) &&
         push (self, sow_value_pool_string (self->pool, (const char *) text, length));
}

static int
on_open (void *data)
{
  Parser *self = data;

  if (self->depth == SOW_JSON_MAX_DEPTH)
    return sow_fail (&self->error, _ ("The text is nested more than %d levels deep"),
                     SOW_JSON_MAX_DEPTH);

  self->starts[self->depth++] = self->stack->len;
  return TRUE;
}

/* Replaces the contents of the innermost list or object on the stack with what @make makes. */
static int
close_container (Parser *self, GVariant *(*make) (SowValuePool *, GVariant **, gsize))
{
  guint start = self->starts[--self->depth];
  GVariant *container =
      make (self->pool, (GVariant **) self->stack->pdata + start, self->stack->len - start);

  g_ptr_array_set_size (self->stack, (int) start);

  return push_value (self, container);
}

static int
on_close_object (void *data)
{
  return close_container (data, sow_value_pool_object);
}

static int
on_close_list (void *data)
{
  return close_container (data, sow_value_pool_list);
}

/* Whether the text from @at to @end begins with an escape from \uD000 up whose second digit is one
 * of @digits. */
static gboolean
is_surrogate (const char *at, const char *end, const char *digits)
{
  return end - at >= 4 && at[0] == '\\' && at[1] == 'u' && g_ascii_tolower (at[2]) == 'd' &&
         strchr (digits, g_ascii_tolower (at[3])) != NULL;
}

/* The length of @text before any escape of the first half of a surrogate pair that lacks the
 * second. YAJL would quietly make another character of that. */
static gsize
measure_whole_characters (const char *text, gsize length)
{
  const char *end = text + length;

  for (const char *at = text; at < end && (at = memchr (at, '\\', end - at)) != NULL; at += 2)
    if (is_surrogate (at, end, "89ab") && !is_surrogate (at + strlen ("\\uD800"), end, "cdef"))
      return at - text;

  return length;
}

static gboolean
parse (Parser *self, gsize length)
{
  gsize offset = measure_whole_characters (self->text, length);

  if (yajl_parse (self->yajl, (const unsigned char *) self->text, offset) != yajl_status_ok)
    offset = yajl_get_bytes_consumed (self->yajl);
  else if (offset == length)
    {
      if (self->depth > 0)
        return sow_fail (&self->error, _ ("The text is cut short, on line %u"),
                         find_line (self->text, length));

      /* A line break ends a number that is still open, and is refused within any other token. */
      if (yajl_parse (self->yajl, (const unsigned char *) "\n", 1) == yajl_status_ok)
        return self->stack->len > 0 || sow_fail (&self->error, _ ("The text is empty"));
    }

  if (self->error == NULL)
    sow_fail (&self->error, _ ("The text is damaged: line %u is not valid JSON"),
              find_line (self->text, offset));

  return FALSE;
}

GVariant *
sow_json_read (const char *text, gsize length, GError **error)
{
  static const yajl_callbacks callbacks = {
    .yajl_null = on_null,
    .yajl_boolean = on_boolean,
    .yajl_number = on_number,
    .yajl_string = on_string,
    .yajl_start_map = on_open,
    .yajl_map_key = on_key,
    .yajl_end_map = on_close_object,
    .yajl_start_array = on_open,
    .yajl_end_array = on_close_list,
  };
  g_autoptr (SowValuePool) pool = sow_value_pool_new ();
  g_autoptr (GPtrArray) stack = g_ptr_array_new_full (64, (GDestroyNotify) g_variant_unref);
  Parser self = { .text = text, .pool = pool, .stack = stack };
  GVariant *data = NULL;

  self.yajl = yajl_alloc (&callbacks, NULL, &self);
  if (parse (&self, length))
    data = g_variant_get_variant (stack->pdata[0]);
  else
    g_propagate_error (error, self.error);
  yajl_free (self.yajl);

  return data;
}

static gboolean
data_equal (GVariant *a, GVariant *b)
{
  gboolean object = g_variant_is_of_type (a, G_VARIANT_TYPE_VARDICT);

  if (!g_variant_is_of_type (a, g_variant_get_type (b)))
    return sow_data_get_number (a) == sow_data_get_number (b);
  if (!object && !g_variant_is_of_type (a, G_VARIANT_TYPE ("av")))
    return g_variant_equal (a, b);
  if (g_variant_n_children (a) != g_variant_n_children (b))
    return FALSE;

  for (gsize i = 0; i < g_variant_n_children (a); i++)
    {
      g_autoptr (GVariant) in_a = NULL;
      g_autoptr (GVariant) in_b = NULL;
      g_autofree char *key = NULL;

      if (object)
        {
          g_variant_get_child (a, i, "{sv}", &key, &in_a);
          in_b = g_variant_lookup_value (b, key, NULL);
        }
      else
        {
          g_variant_get_child (a, i, "v", &in_a);
          g_variant_get_child (b, i, "v", &in_b);
        }

      if (in_b == NULL || !data_equal (in_a, in_b))
        return FALSE;
    }

  return TRUE;
}

gboolean
sow_json_equal (const char *a, const char *b)
{
  g_autoptr (GVariant) a_data = NULL;
  g_autoptr (GVariant) b_data = NULL;

  if (g_str_equal (a, b))
    return TRUE;

  a_data = sow_json_read (a, strlen (a), NULL);
  b_data = sow_json_read (b, strlen (b), NULL);

  return a_data != NULL && b_data != NULL && data_equal (a_data, b_data);
}
