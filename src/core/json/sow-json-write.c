/* SPDX-License-Identifier: MIT */

/* YAJL's generator will not serve here. It writes 0.1 as 0.10000000000000000555, with a comma in
 * some locales, gives every number of a shell's path a line of its own, and lets through control
 * characters that a terminal obeys. */

#include "config.h"

#include "core/json/sow-json.h"

#include <math.h>

#define INDENT 2

/* An object with more members than this has a line for each. */
#define MAX_FLAT_MEMBERS 6

/* The depth of a value that is written on one line. */
#define ONE_LINE (-1)

typedef struct
{
  GString *text;
  /* What follows a comma or a colon. */
  const char *space;
} Writer;

static void write_value (Writer *writer, GVariant *value, int depth);

static void
write_double (GString *text, double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (!isfinite (number))
    {
      g_string_append (text, "null");
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, formats[i], number), NULL) ==
        number)
      break;

  /* "-0" would be read as a whole number, which has no sign. */
  g_string_append (text, g_str_equal (digits, "-0") ? "-0.0" : digits);
}

static void
write_string (GString *text, const char *string)
{
  g_string_append_c (text, '"');
  for (const char *p = string; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == '"' || c == '\\')
        g_string_append_printf (text, "\\%c", *p);
      else if (g_unichar_iscntrl (c))
        g_string_append_printf (text, "\\u%04x", c);
      else
        g_string_append_unichar (text, c);
    }
  g_string_append_c (text, '"');
}

/* Takes @value, and returns what is inside its variants and maybes: NULL for Nothing. */
static GVariant *
unwrap (GVariant *value)
{
  while (value != NULL && (g_variant_classify (value) == G_VARIANT_CLASS_VARIANT ||
                           g_variant_classify (value) == G_VARIANT_CLASS_MAYBE))
    {
      g_autoptr (GVariant) wrapper = value;

      value = g_variant_n_children (wrapper) > 0 ? g_variant_get_child_value (wrapper, 0) : NULL;
    }

  return value;
}

static gboolean
is_object (GVariant *value)
{
  return g_variant_is_of_type (value, G_VARIANT_TYPE_DICTIONARY);
}

/* The value of a list's item or an object's member. */
static GVariant *
get_item (GVariant *container, gsize index)
{
  g_autoptr (GVariant) child = g_variant_get_child_value (container, index);

  return unwrap (is_object (container) ? g_variant_get_child_value (child, 1)
                                       : g_steal_pointer (&child));
}

static gboolean
is_number_list (GVariant *value)
{
  return g_variant_is_of_type (value, G_VARIANT_TYPE ("ad"));
}

/* Whether @container holds only plain values, and perhaps a few numbers in a list. */
static gboolean
is_flat (GVariant *container)
{
  for (gsize i = 0; i < g_variant_n_children (container); i++)
    {
      g_autoptr (GVariant) item = get_item (container, i);

      if (item != NULL && g_variant_is_container (item) &&
          !(is_object (container) && is_number_list (item) &&
            g_variant_n_children (item) <= MAX_FLAT_MEMBERS))
        return FALSE;
    }

  return TRUE;
}

static gboolean
fits_a_line (GVariant *container, int depth)
{
  gsize length = g_variant_n_children (container);

  if (depth == ONE_LINE || length == 0 || is_number_list (container))
    return TRUE;
  if (is_object (container) && (depth == 0 || length > MAX_FLAT_MEMBERS))
    return FALSE;

  return is_flat (container);
}

static void
write_container (Writer *writer, GVariant *container, int depth)
{
  gboolean one_line = fits_a_line (container, depth);
  gboolean object = is_object (container);
  GString *text = writer->text;

  g_string_append_c (text, object ? '{' : '[');
  for (gsize i = 0; i < g_variant_n_children (container); i++)
    {
      g_autoptr (GVariant) item = get_item (container, i);

      if (i > 0)
        g_string_append_c (text, ',');
      if (!one_line)
        g_string_append_printf (text, "\n%*s", (depth + 1) * INDENT, "");
      else if (i > 0)
        g_string_append (text, writer->space);

      if (object)
        {
          g_autoptr (GVariant) member = g_variant_get_child_value (container, i);
          g_autoptr (GVariant) key = g_variant_get_child_value (member, 0);

          write_string (text, g_variant_get_string (key, NULL));
          g_string_append_c (text, ':');
          g_string_append (text, writer->space);
        }
      write_value (writer, item, one_line ? ONE_LINE : depth + 1);
    }

  if (!one_line)
    g_string_append_printf (text, "\n%*s", depth * INDENT, "");
  g_string_append_c (text, object ? '}' : ']');
}

static void
write_value (Writer *writer, GVariant *value, int depth)
{
  switch (value != NULL ? g_variant_classify (value) : G_VARIANT_CLASS_MAYBE)
    {
    case G_VARIANT_CLASS_MAYBE:
      g_string_append (writer->text, "null");
      break;
    case G_VARIANT_CLASS_BOOLEAN:
      g_string_append (writer->text, g_variant_get_boolean (value) ? "true" : "false");
      break;
    case G_VARIANT_CLASS_INT64:
      g_string_append_printf (writer->text, "%" G_GINT64_FORMAT, g_variant_get_int64 (value));
      break;
    case G_VARIANT_CLASS_DOUBLE:
      write_double (writer->text, g_variant_get_double (value));
      break;
    case G_VARIANT_CLASS_STRING:
      write_string (writer->text, g_variant_get_string (value, NULL));
      break;
    case G_VARIANT_CLASS_ARRAY:
      write_container (writer, value, depth);
      break;
    default:
      g_critical ("Data cannot hold the type “%s”", g_variant_get_type_string (value));
    }
}

char *
sow_json_write (GVariant *data, SowJsonLayout layout)
{
  gboolean readable = layout == SOW_JSON_READABLE;
  g_autoptr (GVariant) value = unwrap (g_variant_ref (data));
  Writer writer = { g_string_new (NULL), readable ? " " : "" };

  write_value (&writer, value, readable ? 0 : ONE_LINE);
  if (readable)
    g_string_append_c (writer.text, '\n');

  return g_string_free (writer.text, FALSE);
}
