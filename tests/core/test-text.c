/* SPDX-License-Identifier: MIT */

#include "core/sow-text.h"

static void
assert_taken (char *found, const char *expected)
{
  g_assert_cmpstr (found, ==, expected);
  g_free (found);
}

static void
test_printable (void)
{
  assert_taken (sow_text_printable ("Zoë 小猪 שרה 👩\u200d🌾"), "Zoë 小猪 שרה 👩\u200d🌾");
  assert_taken (sow_text_printable ("a\nb\tc\177"), "a�b�c�");
  assert_taken (sow_text_printable ("\033[2J"), "�[2J");
  assert_taken (sow_text_printable ("\302\2332J"), "�2J");
  assert_taken (sow_text_printable ("a\u2028b"), "a�b");
  assert_taken (sow_text_printable ("caf\351"), "caf�");
}

static void
test_quote_cuts_between_characters (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *whole = NULL;
  g_autofree char *cut = NULL;

  for (guint i = 0; i < 64; i++)
    g_string_append (text, "猪");
  whole = g_strconcat ("“", text->str, "”", NULL);
  cut = g_strconcat ("“", text->str, "…”", NULL);

  assert_taken (sow_text_quote (text->str), whole);
  assert_taken (sow_text_quote (g_string_append (text, "猪")->str), cut);
  assert_taken (sow_text_quote ("%s\n"), "“%s�”");
}

static void
test_join_choices (void)
{
  static const char *const choices[] = { "a", "b", "c", "d", NULL };

  assert_taken (sow_text_join_choices (choices), "a, b, c or d");
  assert_taken (sow_text_join_choices (choices + 2), "c or d");
  assert_taken (sow_text_join_choices (choices + 3), "d");
}

static void
test_fold (void)
{
  g_assert_true (sow_text_alike ("ZOË", "zoe\u0308"));
  g_assert_true (sow_text_alike ("Strauß", "STRAUSS"));
  g_assert_true (sow_text_alike ("A\377", "a\377"));
  g_assert_false (sow_text_alike ("Zoë", "Zoe"));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/text/printable", test_printable);
  g_test_add_func ("/text/quote-cuts-between-characters", test_quote_cuts_between_characters);
  g_test_add_func ("/text/join-choices", test_join_choices);
  g_test_add_func ("/text/fold", test_fold);

  return g_test_run ();
}
