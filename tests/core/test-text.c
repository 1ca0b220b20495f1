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

/* Unicode has 66: the 32 from U+FDD0, and the last two of each of its 17 planes. */
static void
test_noncharacters (void)
{
  guint count = 0;

  for (gunichar c = 1; c <= 0x10ffff; c++)
    {
      char text[8] = "a";

      g_unichar_to_utf8 (c, text + 1);
      count += sow_text_has_noncharacter (text);
    }

  g_assert_cmpuint (count, ==, 66);
  g_assert_true (sow_text_has_noncharacter ("A\xef\xbf\xbe"));
  g_assert_true (sow_text_has_noncharacter ("\xef\xb7\x90"));
  assert_taken (sow_text_printable ("A\xef\xbf\xbe"), "A\xef\xbf\xbe");
}

static void
test_formulas (void)
{
  static const char *const formulas[] = { "=1",  "+1",  "-1",  "@a",    "＝1",      "＋1",
                                          "－1", "＠a", "﹦1", " \t=1", "\u3000＝1" };
  static const char *const others[] = { "", " ", "a=1", "≠1", "'=1", "小=" };

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    g_assert_true (sow_text_looks_like_formula (formulas[i]));
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (sow_text_looks_like_formula (others[i]));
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
  g_test_add_func ("/text/noncharacters", test_noncharacters);
  g_test_add_func ("/text/formulas", test_formulas);
  g_test_add_func ("/text/quote-cuts-between-characters", test_quote_cuts_between_characters);
  g_test_add_func ("/text/join-choices", test_join_choices);
  g_test_add_func ("/text/fold", test_fold);

  return g_test_run ();
}
