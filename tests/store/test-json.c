/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <locale.h>

#include "core/json/sow-json.h"
#include "core/sow-error.h"

static GVariant *
read_text (const char *text, GError **error)
{
  return sow_json_read (text, strlen (text), error);
}

static void
assert_rewritten (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) data = read_text (text, &error);
  g_autofree char *written = NULL;

  g_assert_no_error (error);
  written = sow_json_write (data, SOW_JSON_COMPACT);
  g_assert_cmpstr (written, ==, expected);
}

static void
assert_refused (const char *text, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (text, &error));
  g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%.40s” gives: %s", text, error->message);
}

static void
test_values (void)
{
  static const char *const cases[][2] = {
    { "5", "int64 5" },
    { "9223372036854775807", "int64 9223372036854775807" },
    { "5.0", "5.0" },
    { "-25E-2", "-0.25" },
    { "null", "@mv nothing" },
    { "[]", "@av []" },
    { "{}", "@a{sv} {}" },
    { "[1, 2.5]", "[1.0, 2.5]" },
    { "[1, \"1\", true, 1.0]", "[<int64 1>, <'1'>, <true>, <1.0>]" },
    { "\"\\u00eb\\ud83d\\uDC37\\/\\\\ud800\"", "'ë🐷/\\\\ud800'" },
    { "{\"a\": 1, \"b\": [], \"a\": \"b\"}", "{'b': <@av []>, 'a': <'b'>}" },
    { "[[\"a\", 1], {\"a\": 1}]", "[<[<'a'>, <int64 1>]>, <{'a': <int64 1>}>]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GVariant) found = read_text (cases[i][0], NULL);
      g_autoptr (GVariant) expected = g_variant_parse (NULL, cases[i][1], NULL, NULL, NULL);

      g_assert_cmpvariant (found, expected);
    }
}

static void
test_exact_in_german (void)
{
  static const char text[] =
      "{\"a\":[0.1,0.30000000000000004,-0.0,0,1e+300,2.2250738585072014e-308],"
      "\"seed\":9007199254740993}";

  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  assert_rewritten (text, text);
  setlocale (LC_NUMERIC, "C");
}

static void
test_not_json (void)
{
  static const char *const values[] = {
    "01",          "1.",          ".5",           "+1",
    "NaN",         "'a'",         "1,",           "1 2",
    "/**/ 1",      "\"\t\"",      "\"\\x\"",      "\"\\u0000\"",
    "\"\\ud800\"", "\"\\udc00\"", "\"\xc0\x80\"", "\"\\ud800\\u0041\"",
    "{1: 2}",      "1] [",        "1] \"",        "9223372036854775808",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *text = g_strdup_printf ("[\n0,\n%s]", values[i]);

      assert_refused (text, "*line 3 is not valid JSON");
    }

  assert_refused (" \n", "*empty");
  assert_refused ("[1,\n2", "*cut short, on line 2");
}

static void
test_limits (void)
{
  g_autoptr (GString) object = g_string_new ("{\"last\": 0}");
  g_autoptr (GString) list = g_string_new ("[");

  for (guint i = 1; i < SOW_JSON_MAX_MEMBERS; i++)
    g_string_insert (object, 1, "\"a\": 0, ");
  assert_rewritten (object->str, "{\"a\":0,\"last\":0}");
  g_string_insert (object, 1, "\n\"a\": 0, ");
  assert_refused (object->str, "*line 2 has more than 1000 members");

  for (guint i = 0; i <= SOW_JSON_MAX_ITEMS; i++)
    g_string_append (list, "null,");
  assert_refused (list->str, "*more than 2000000 items");
}

/* More values than the reader shares, so that the later ones are packed. */
static void
test_many_values (void)
{
  g_autoptr (GString) text = g_string_new ("[null");

  for (guint i = 0; i < 20000; i++)
    g_string_append_printf (text, ",{\"n\":%u,\"k%u\":[%u.5,1],\"same\":[\"a\",{}]}", i, i, i);
  g_string_append_c (text, ']');

  assert_rewritten (text->str, text->str);
}

static void
test_equal (void)
{
  static const char *const others[] = {
    "{\"a\": 2, \"b\": [{\"c\": \"x\", \"d\": [1, 2]}]}",
    "{\"a\": \"1\", \"b\": [{\"c\": \"x\", \"d\": [1, 2]}]}",
    "{\"a\": 1, \"b\": [{\"c\": \"x\", \"d\": [2, 1]}]}",
    "{\"a\": 1, \"b\": [{\"e\": \"x\", \"d\": [1, 2]}]}",
    "{\"a\": 1, \"b\": [{\"c\": \"x\", \"d\": [1, 2]}], \"e\": null}",
    "{\"a\": 1",
    "",
  };
  const char *text = "{\"a\":1,\"b\":[{\"c\":\"x\",\"d\":[1,2]}]}";

  g_assert_true (sow_json_equal (text, "{\"b\": [{\"d\": [1.0, 2], \"c\": \"x\"}], \"a\": 1.0}"));
  g_assert_false (sow_json_equal ("9007199254740993", "9007199254740992"));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (sow_json_equal (text, others[i]) || sow_json_equal (others[i], text));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/values", test_values);
  g_test_add_func ("/json/exact-in-german", test_exact_in_german);
  g_test_add_func ("/json/not-json", test_not_json);
  g_test_add_func ("/json/limits", test_limits);
  g_test_add_func ("/json/many-values", test_many_values);
  g_test_add_func ("/json/equal", test_equal);

  return g_test_run ();
}
