/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-json.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <string.h>

#include "core/sow-data.h"
#include "core/sow-error.h"

/* JsonParser has no limits, takes comments and other JavaScript, and lets numbers wrap around. A
 * survey of the tokens refuses all that before anything is allocated, and leaves it the grammar. */
typedef struct
{
  const char *at;
  const char *end;
  guint line;
  guint depth;
  guint n_values;
  guint n_members[SOW_JSON_MAX_DEPTH + 1];
} Survey;

static GVariant *convert (JsonNode *node);

static gboolean
fail_at_line (guint line, GError **error)
{
  return sow_fail (error, _ ("The text is damaged: line %u is not valid JSON"), line);
}

static gboolean
skip_word (Survey *survey, const char *word)
{
  gsize length = strlen (word);

  if ((gsize) (survey->end - survey->at) < length || memcmp (survey->at, word, length) != 0)
    return FALSE;

  survey->at += length;
  return TRUE;
}

static gboolean
skip_one_of (Survey *survey, const char *characters)
{
  if (survey->at == survey->end || *survey->at == '\0' || strchr (characters, *survey->at) == NULL)
    return FALSE;

  survey->at++;
  return TRUE;
}

static gboolean
skip_digits (Survey *survey)
{
  const char *start = survey->at;

  while (survey->at < survey->end && g_ascii_isdigit (*survey->at))
    survey->at++;

  return survey->at > start;
}

static gboolean
skip_number (Survey *survey)
{
  static const char largest[] = "9223372036854775807";
  const char *digits;
  gsize length;
  gboolean real = FALSE;

  skip_word (survey, "-");
  digits = survey->at;
  if (!skip_digits (survey))
    return FALSE;

  length = survey->at - digits;
  if (length > 1 && *digits == '0')
    return FALSE;

  if (skip_word (survey, "."))
    {
      real = TRUE;
      if (!skip_digits (survey))
        return FALSE;
    }
  if (skip_one_of (survey, "eE"))
    {
      skip_one_of (survey, "+-");
      return skip_digits (survey);
    }

  return real || length < strlen (largest) ||
         (length == strlen (largest) && memcmp (digits, largest, length) <= 0);
}

/* The four digits of a \u escape, or 0, which no text may hold, if they are not there. */
static gunichar
read_code_unit (Survey *survey)
{
  gunichar unit = 0;

  for (int i = 0; i < 4; i++, survey->at++)
    {
      if (survey->at == survey->end || !g_ascii_isxdigit (*survey->at))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (*survey->at);
    }

  return unit;
}

static gboolean
skip_escape (Survey *survey)
{
  const gunichar surrogate_mask = 0xfc00, high_surrogate = 0xd800, low_surrogate = 0xdc00;
  gunichar unit;

  if (!skip_word (survey, "u"))
    return skip_one_of (survey, "\"\\/bfnrt");

  unit = read_code_unit (survey);
  if ((unit & surrogate_mask) == high_surrogate)
    return skip_word (survey, "\\u") && (read_code_unit (survey) & surrogate_mask) == low_surrogate;

  return unit != 0 && (unit & surrogate_mask) != low_surrogate;
}

static gboolean
skip_string (Survey *survey)
{
  const char *start = survey->at;

  while (!skip_word (survey, "\""))
    {
      if (survey->at == survey->end || (guchar) *survey->at < ' ')
        return FALSE;
      if (*survey->at++ == '\\' && !skip_escape (survey))
        return FALSE;
    }

  return g_utf8_validate_len (start, survey->at - start, NULL);
}

static gboolean
skip_plain_value (Survey *survey)
{
  if (skip_word (survey, "\""))
    return skip_string (survey);
  if (g_ascii_islower (*survey->at))
    return skip_word (survey, "true") || skip_word (survey, "false") || skip_word (survey, "null");

  return skip_number (survey);
}

/* Whether the text ends within the token at which the survey has stopped. */
static gboolean
stopped_at_end (Survey *survey)
{
  const char *p = survey->at;

  while (p < survey->end && g_ascii_islower (*p))
    p++;

  return p == survey->end;
}

static gboolean
survey_text (Survey *survey, GError **error)
{
  gboolean complete = FALSE;

  while (survey->at < survey->end)
    {
      char c = *survey->at;

      survey->line += c == '\n';
      if (skip_one_of (survey, " \t\r\n"))
        continue;
      if (complete || (survey->depth == 0 && strchr ("]},:", c) != NULL))
        return fail_at_line (survey->line, error);

      if (skip_one_of (survey, "[{"))
        {
          if (++survey->depth > SOW_JSON_MAX_DEPTH)
            return sow_fail (error, _ ("The text is nested more than %d levels deep"),
                             SOW_JSON_MAX_DEPTH);
          survey->n_members[survey->depth] = 0;
        }
      else if (skip_one_of (survey, "]}"))
        survey->depth--;
      else if (skip_word (survey, ":"))
        survey->n_members[survey->depth]++;
      else if (!skip_word (survey, ",") && !skip_plain_value (survey))
        {
          if (survey->depth > 0 && stopped_at_end (survey))
            break;
          return fail_at_line (survey->line, error);
        }

      survey->n_values += c == ',' || c == '[' || c == '{';
      if (survey->n_values > SOW_JSON_MAX_VALUES)
        return sow_fail (error, _ ("The text holds more than %d values"), SOW_JSON_MAX_VALUES);
      if (survey->n_members[survey->depth] > SOW_JSON_MAX_MEMBERS)
        return sow_fail (error, _ ("An object on line %u has more than %d members"), survey->line,
                         SOW_JSON_MAX_MEMBERS);
      complete = survey->depth == 0;
    }

  if (survey->depth > 0)
    return sow_fail (error, _ ("The text is cut short, on line %u"), survey->line);

  return complete || sow_fail (error, _ ("The text is empty"));
}

static gboolean
is_number (JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;
}

static GVariant *
convert_array (JsonArray *array)
{
  g_auto (GVariantBuilder) list = SOW_DATA_LIST_INIT;
  guint length = json_array_get_length (array);
  g_autofree double *numbers = g_new (double, length);
  guint n_numbers = 0;

  for (; n_numbers < length && is_number (json_array_get_element (array, n_numbers)); n_numbers++)
    numbers[n_numbers] = json_array_get_double_element (array, n_numbers);

  if (length > 0 && n_numbers == length)
    return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, numbers, length, sizeof (double));

  for (guint i = 0; i < length; i++)
    g_variant_builder_add (&list, "v", convert (json_array_get_element (array, i)));

  return g_variant_builder_end (&list);
}

static GVariant *
convert_object (JsonObject *object)
{
  g_auto (GVariantBuilder) members = SOW_DATA_OBJECT_INIT;
  g_autoptr (GList) keys = json_object_get_members (object);

  for (GList *key = keys; key != NULL; key = key->next)
    sow_data_add (&members, key->data, convert (json_object_get_member (object, key->data)));

  return g_variant_builder_end (&members);
}

static GVariant *
convert (JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    return convert_object (json_node_get_object (node));
  if (JSON_NODE_HOLDS_ARRAY (node))
    return convert_array (json_node_get_array (node));

  switch (json_node_get_value_type (node))
    {
    case G_TYPE_BOOLEAN:
      return g_variant_new_boolean (json_node_get_boolean (node));
    case G_TYPE_INT64:
      return g_variant_new_int64 (json_node_get_int (node));
    case G_TYPE_DOUBLE:
      return g_variant_new_double (json_node_get_double (node));
    case G_TYPE_STRING:
      return g_variant_new_string (json_node_get_string (node));
    default:
      return g_variant_new_maybe (G_VARIANT_TYPE_VARIANT, NULL);
    }
}

/* The parser knows its position only while it runs. */
static void
note_line (JsonParser *parser, gpointer error, guint *line)
{
  *line = json_parser_get_current_line (parser);
}

GVariant *
sow_json_read (const char *text, gsize length, GError **error)
{
  Survey survey = { .at = text, .end = text + length, .line = 1 };
  g_autoptr (JsonParser) parser = json_parser_new ();
  guint line = 1;

  if (!survey_text (&survey, error))
    return NULL;

  g_signal_connect (parser, "error", G_CALLBACK (note_line), &line);
  if (!json_parser_load_from_data (parser, text, length, NULL))
    {
      fail_at_line (line, error);
      return NULL;
    }

  return g_variant_ref_sink (convert (json_parser_get_root (parser)));
}

gboolean
sow_json_equal (const char *a, const char *b)
{
  g_autoptr (JsonNode) a_root = NULL;
  g_autoptr (JsonNode) b_root = NULL;

  if (g_str_equal (a, b))
    return TRUE;

  a_root = json_from_string (a, NULL);
  b_root = json_from_string (b, NULL);

  return a_root != NULL && b_root != NULL && json_node_equal (a_root, b_root);
}
