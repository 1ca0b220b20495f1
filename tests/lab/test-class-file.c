/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <string.h>

#include "core/sow-error.h"
#include "core/sow-random.h"
#include "lab/classroom/sow-class-file.h"
#include "pig/strategy/sow-pig-catalog.h"

#define CLASS "Zoë=hold-at:20|Bob=rule:turn >= min(20, 25)|"

/* Each entry as "name=strategy|", or else the error. */
static char *
read_bytes (gconstpointer data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (GError) error = NULL;
  GString *result = g_string_new (NULL);

  if (!sow_class_file_parse (bytes, entries, &error))
    {
      g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
      g_assert_cmpuint (sow_entries_get_length (entries), ==, 0);
      g_string_append (result, error->message);
    }

  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    g_string_append_printf (result, "%s=%s|", sow_entries_get_name (entries, i),
                            sow_entries_get_strategy (entries, i));

  return g_string_free (result, FALSE);
}

static void
assert_reads (const char *text, const char *pattern)
{
  g_autofree char *result = read_bytes (text, strlen (text));

  if (!g_pattern_match_simple (pattern, result))
    g_assert_cmpstr (result, ==, pattern);
}

static void
test_layouts (void)
{
  static const char *const files[] = {
    "name,strategy\nZoë,hold-at:20\nBob,\"turn >= min(20, 25)\"\n",
    "Zoë,hold-at:20\nBob,turn >= min(20, 25)",
    "NAME;RULE\r\nZoë;HOLD-AT:20\r\n;\r\n\r\nBob;Rule:TURN >= MIN(20, 25)\r\n",
    "Zoë\thold-at:20\rBob\tturn >= min(20, 25)\r",
    "sep=;\nZoë;hold-at:20\nBob;turn >= min(20, 25)\n",
    "Class 7b;\nSpring term;\n;\nZoë;hold-at:20\nBob;turn >= min(20, 25)\n",
    "Pig strategies, class 7b\nPupil;Entry\nZoë;hold-at:20\nBob;turn >= min(20, 25)\n",
    "Strategy;Name\nhold-at:20;Zoë\nturn >= min(20, 25);Bob\n",
    "Our class\nhold-at:20;Zoë\nturn >= min(20, 25);Bob\n",
    ";1;Zoë;hold-at:20;late\n;2;Bob;turn >= min(20, 25);\n",
    "Time;Class;Your name;Your rule (e.g. turn >= 20)\n9:01;b;Zoë;hold-at:20\n9:02;b;Bob;turn >= min(20, 25)\n",
    "Name;Regel\nZoë;hold-at:20\nName;Regel\nBob;turn >= min(20, 25)\n",
    "姓名;策略\n Zoe\u0308\u00a0; \"hold-at:20\" \nBob;\"turn >=\nmin(20, 25)\"\n\x1a",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    assert_reads (files[i], CLASS);
}

static void
test_names (void)
{
  assert_reads ("optimal\nturn > 9\n", "optimal=optimal|rule:turn > 9=rule:turn > 9|");
  assert_reads ("Ann,random\nann,optimal\n,rolls:4\n",
                "Ann=random|ann (2)=optimal|rolls:4=rolls:4|");
  assert_reads ("Random,optimal\nOptimal,random\n", "Random=optimal|Optimal=random|");
  assert_reads ("=1+1,random\n'=2,random\n<b>&,random\n", "=1+1=random|=2=random|<b>&=random|");
  assert_reads ("'＝2,random\n'Bo,random\n", "＝2=random|'Bo=random|");
  assert_reads ("A\xef\xbf\xbe,random\n", "Line 1*: A name must be one line of plain text");
  assert_reads ("1001,random\n1002,optimal\n", "1001=random|1002=optimal|");
  assert_reads ("First name,Last name,Rule\nAnn,Lee,random\n", "Ann Lee=random|");
  assert_reads ("\"Lee, \"\"Ann\"\"\",random\n", "Lee, \"Ann\"=random|");
}

static void
test_stray_quotation_marks (void)
{
  assert_reads ("\"Doc\" Brown,random\nAnn \"Z\" Lee,optimal\n",
                "Doc Brown=random|Ann \"Z\" Lee=optimal|");
  assert_reads ("random,5\" Bo\r\noptimal,\"A\" \"B\"", "5\" Bo=random|A \"B\"=optimal|");
}

static void
assert_reads_in (const char *encoding, const char *text, const char *expected)
{
  g_autofree char *encoded = g_convert (text, -1, encoding, "UTF-8", NULL, NULL, NULL);

  assert_reads (encoded, expected);
}

static void
test_code_pages (void)
{
  /* In Windows-1252, each of these is also valid GBK. */
  static const char *const western[] = { "Jürgen", "Größe",        "Süß",   "Conceição",
                                         "Þór",    "Jääskeläinen", "O’Neil" };

  assert_reads_in ("GBK", "七年级二班\r\n姓名,策略\r\n王小明,hold-at:20\r\n李喆,turn≥25\r\n",
                   "王小明=hold-at:20|李喆=rule:turn≥25|");
  assert_reads_in ("GBK", "王A,optimal\n", "王A=optimal|");
  assert_reads_in ("GBK", "Li,turn≤9\n", "Li=rule:turn≤9|");

  for (guint i = 0; i < G_N_ELEMENTS (western); i++)
    {
      g_autofree char *file = g_strconcat (western[i], ",random", NULL);
      g_autofree char *expected = g_strconcat (western[i], "=random|", NULL);

      assert_reads_in ("WINDOWS-1252", file, expected);
    }
}

static void
test_east_asian_keyboards (void)
{
  assert_reads ("甲,hold-at：２０\n乙,ＴＵＲＮ＞＝min（9，8）\n丙,rule：turn>9\n丁,turn≧9\n",
                "甲=hold-at:20|乙=rule:turn>=min(9,8)|丙=rule:turn>9|丁=rule:turn≧9|");
  assert_reads ("trun＞9\nrandom\n", "Line 1: *Did you mean “turn”?");
}

static void
test_bad_rows (void)
{
  assert_reads ("name,rule\nAnn,trun > 9\n\nBob,random\nCy,\nDi,hold-at:0\n",
                "Line 2 (Ann): *turn*\nLine 5 (Cy): The strategy is missing\nLine 6 (Di): *1000*");
  assert_reads ("Ann,optimall\nBob,random\n", "Line 1 (Ann): There is no strategy*");
  assert_reads ("Ann,rule:turn >\nBob,random\n", "Line 1 (Ann): *");
  assert_reads ("name,rule\nAnn,my rule\nBob,random\n", "Line 2 (Ann): *");
  assert_reads ("name,rule\nAnn\nBob,random\n", "Line 2 (Ann): The strategy is missing");
  assert_reads ("name,rule\nAnn,random\nBob,rule\n", "Line 3 (Bob): *");
  assert_reads ("max(turn, 1) > \noptimal\n", "Line 1*");
  assert_reads ("name;rule\nAnn;x\nBob;y\n", "Line 2 (Ann): *\nLine 3 (Bob): *");
  assert_reads ("\"Ann\nLee\",random\nBob,20\n", "Line 3 (Bob): *");
  assert_reads ("Ann,random\nBob,\"random\nCy,random\n",
                "Line 2 (Bob): A quotation mark is never closed");
  assert_reads ("Ann,random\nBob,turn > 20,5\n", "Line 2 (Bob): *decimal point");
  assert_reads ("Ann,random\n\033[2J,random\n", "Line 2: A name must be one line of plain text");
}

static void
test_bad_files (void)
{
  g_autofree char *huge = g_strnfill (SOW_MAX_CLASS_FILE_SIZE + 1, '\n');
  g_autoptr (GString) rows = g_string_new (NULL);

  assert_reads ("", "The file has no entries*");
  assert_reads ("name,strategy\n", "The file has no entries*");
  assert_reads ("name,strategy\nname,strategy\n", "The file has no entries*");
  assert_reads ("PK\3\4", "This is a workbook*");
  assert_reads ("\xff\xfe\x41", "This is not text*");
  assert_reads (huge, "A class file can be at most 2 MiB");

  for (guint i = 0; i < SOW_MAX_ENTRIES; i++)
    g_string_append (rows, "Ann,random\n");
  assert_reads (rows->str, "Ann=random|*|Ann (256)=random|");
  assert_reads (g_string_append (rows, "Bob,random\n")->str, "*at most 256 entries");
}

static const char *
pick (SowRandom *random, const char *const *choices)
{
  return choices[sow_random_below (random, g_strv_length ((char **) choices))];
}

#define PICK(random, ...) pick (random, (const char *const[]){ __VA_ARGS__, NULL })

static void
append_cell (GString *file, const char *text, const char *separator, SowRandom *random)
{
  g_autoptr (GString) cell = g_string_new (text);
  gboolean quoted =
      strstr (text, separator) != NULL || *text == '"' || sow_random_below (random, 3) == 0;

  if (quoted)
    g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (file, quoted ? "\"%s\"" : "%s", cell->str);
}

/* A random class as a random spreadsheet would save it, and in @expected what it holds. */
static GBytes *
save_class (SowRandom *random, GString *expected)
{
  const char *separator = PICK (random, ",", ";", "\t");
  const char *end = PICK (random, "\n", "\r\n", "\r", "\n\n");
  const char *encoding = PICK (random, "UTF-8", "WINDOWS-1252", "UTF-16LE", "UTF-16BE");
  g_autoptr (GString) file = g_string_new (*encoding == 'U' ? PICK (random, "", "\ufeff") : "");
  guint n_rows = 1 + sow_random_below (random, 8);
  char *encoded;
  gsize size;

  if (sow_random_below (random, 2))
    g_string_append_printf (file, "%s%s%s", PICK (random, "Class 7b", "Pig strategies"),
                            PICK (random, "", separator), end);
  if (sow_random_below (random, 2))
    g_string_append_printf (file, "%s%s%s%s", PICK (random, "name", "STUDENT"), separator,
                            PICK (random, "Strategy", "rule"), end);

  for (guint i = 0; i < n_rows; i++)
    {
      g_autofree char *name = g_strdup_printf (
          "%s %u", PICK (random, "Ann", "Lee, Bo", "O’Neil", "\"Z\"", "a;b", "Jürgen", "=1+1"), i);
      const char *strategy =
          PICK (random, "optimal", "hold-at:20", "rule:turn > 9", "rule:turn >= max(5, 7)");
      const char *bare =
          g_str_has_prefix (strategy, "rule:") ? strategy + strlen ("rule:") : strategy;
      g_autofree char *loud = g_ascii_strup (strategy, -1);

      append_cell (file, name, separator, random);
      g_string_append (file, separator);
      append_cell (file, PICK (random, strategy, bare, loud), separator, random);
      g_string_append (file, end);
      g_string_append_printf (expected, "%s=%s|", name, strategy);
    }

  encoded = g_convert (file->str, file->len, encoding, "UTF-8", NULL, &size, NULL);
  return g_bytes_new_take (encoded, size);
}

static void
test_any_spreadsheet (void)
{
  SowRandom random;

  sow_random_init (&random, 1);
  for (guint i = 0; i < (g_test_thorough () ? 50000 : 1000); i++)
    {
      g_autoptr (GString) expected = g_string_new (NULL);
      g_autoptr (GBytes) file = save_class (&random, expected);
      g_autofree char *result = read_bytes (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

      g_assert_cmpstr (result, ==, expected->str);
    }
}

static void
test_any_damage (void)
{
  SowRandom random;

  sow_random_init (&random, 2);
  for (guint i = 0; i < 1000; i++)
    {
      g_autoptr (GString) expected = g_string_new (NULL);
      gsize size;
      g_autofree guint8 *file = g_bytes_unref_to_data (save_class (&random, expected), &size);
      g_autofree char *result = NULL;

      for (guint n = 0; n < 3; n++)
        file[sow_random_below (&random, size)] = sow_random_below (&random, 256);
      result = read_bytes (file, size - sow_random_below (&random, 4));

      g_assert_cmpstr (result, !=, "");
      g_assert_true (g_utf8_validate (result, -1, NULL));
      g_assert_null (strpbrk (result, "\033\r\b"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class-file/layouts", test_layouts);
  g_test_add_func ("/class-file/names", test_names);
  g_test_add_func ("/class-file/stray-quotation-marks", test_stray_quotation_marks);
  g_test_add_func ("/class-file/code-pages", test_code_pages);
  g_test_add_func ("/class-file/east-asian-keyboards", test_east_asian_keyboards);
  g_test_add_func ("/class-file/bad-rows", test_bad_rows);
  g_test_add_func ("/class-file/bad-files", test_bad_files);
  g_test_add_func ("/class-file/any-spreadsheet", test_any_spreadsheet);
  g_test_add_func ("/class-file/any-damage", test_any_damage);

  return g_test_run ();
}
