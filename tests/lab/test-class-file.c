/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <string.h>

#include "class-checks.h"
#include "core/sow-random.h"

#define CLASS "Zoë=hold-at:20|Bob=rule:turn >= min(20, 25)|"

static char *
read_bytes (gconstpointer data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return summarize_class (bytes, &(SowClassChoices){ 0 });
}

static void
assert_reads_with (SowClassChoices choices, const char *text, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  assert_class (bytes, &choices, pattern);
}

static void
assert_reads (const char *text, const char *pattern)
{
  assert_reads_with ((SowClassChoices){ 0 }, text, pattern);
}

static SowClassList *
read_list (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  SowClassList *list = sow_class_list_read (bytes, &(SowClassChoices){ 0 }, NULL);

  g_assert_nonnull (list);
  return list;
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
  assert_reads ("optimal\nturn > 9\n", "=optimal|=rule:turn > 9|");
  assert_reads ("Ann,random\nann,optimal\n,rolls:4\n", "Ann=random|ann=optimal|=rolls:4|");
  assert_reads ("Random,optimal\nOptimal,random\n", "Random=optimal|Optimal=random|");
  assert_reads ("=1+1,random\n'=2,random\n<b>&,random\n", "=1+1=random|=2=random|<b>&=random|");
  assert_reads ("'＝2,random\n'Bo,random\n", "＝2=random|'Bo=random|");
  assert_reads ("A\xef\xbf\xbe,random\n", "1 *: A name must be one line of plain text|");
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
  assert_reads ("trun＞9\nrandom\n", "1 : *Did you mean “turn”?|=random|");
}

static void
test_bad_rows (void)
{
  assert_reads ("name,rule\nAnn,trun > 9\n\nBob,random\nCy,\nDi,hold-at:0\n",
                "2 Ann: *“turn”*|Bob=random|5 Cy: The strategy is missing*|6 Di: *1000*|");
  assert_reads ("Ann,optimall\nBob,random\n", "1 Ann: *“optimal”*|Bob=random|");
  assert_reads ("Ann,optmal\nBob,random\n", "1 Ann: *“optimal”*|Bob=random|");
  assert_reads ("Ann,when it feels right\nBob,random\n", "1 Ann: *|Bob=random|");
  assert_reads ("Ann,rule:turn >\nBob,random\n", "1 Ann: *|Bob=random|");
  assert_reads ("name,rule\nAnn,my rule\nBob,random\n", "2 Ann: *|Bob=random|");
  assert_reads ("name,rule\nAnn\nBob,random\n", "2 Ann: The strategy is missing*|Bob=random|");
  assert_reads ("name,rule\nAnn,random\nBob,rule\n", "Ann=random|3 Bob: *");
  assert_reads ("max(turn, 1) > \noptimal\n", "1 *|=optimal|");
  assert_reads ("name;rule\nAnn;x\nBob;y\n", "2 Ann: *|3 Bob: *");
  assert_reads ("\"Ann\nLee\",random\nBob,20\n", "Ann Lee=random|2 Bob: *");
  assert_reads ("Ann,random\nBob,turn > 20,5\n", "Ann=random|2 Bob: *");
  assert_reads ("Name,Rule\nAnn,stop at 20,5\n", "2 Ann: *");
  assert_reads ("Ann,random\n\033[2J,random\n", "Ann=random|2 *: A name must be one line*");
}

static void
test_open_quotation_mark_costs_one_row (void)
{
  assert_reads ("Ann,random\nBob,\"random\nCy,random\n",
                "Ann=random|2 Bob: A quotation mark is never closed*|Cy=random|");
  assert_reads ("Bob,\"random\nCy,\"turn > max(1, 2)\"\n",
                "1 Bob: A quotation mark is never closed*|Cy=rule:turn > max(1, 2)|");
}

static void
test_sentences (void)
{
  assert_reads ("Who?,When do you stop?\nAnn,Stop at 20.\nBo,“rolls >= 4”\nCy,hold–at:25\n",
                "Ann=rule:turn >= 20|Bo=rule:rolls >= 4|Cy=hold-at:25|");
  assert_reads ("Ann,stop at 25, or after 5 rolls\nBo,roll twice\n",
                "Ann=rule:turn >= 25 or rolls >= 5|Bo=rule:rolls >= 2|");
}

static void
test_slip_does_not_move_the_column (void)
{
  g_autoptr (SowClassList) list = read_list ("Ann,turn > 1,trun > 2\nBo,turn > 3,turn > 4\n");

  g_assert_cmpuint (list->strategy_column, ==, 2);
  g_assert_cmpuint (list->rival_column, ==, 1);

  assert_reads ("Name,First,Last\nAnn,turn > 1,trun > 2\nBo,turn > 3,trun > 4\n",
                "2 Ann: *|3 Bo: *");
  assert_reads ("Name,First,Rule\nAnn,turn > 1,dunno\n", "2 Ann: *");
  assert_reads ("Name,First,Last\nAnn,roll twice,\nBo,roll once,stop at 9\n",
                "2 Ann: The strategy is missing*|Bo=rule:turn >= 9|");
  assert_reads ("Name,Rule,Why this rule?\nAnn,stop at 9,I stop at 9 because I like it\n",
                "Ann=rule:turn >= 9|");
}

static void
test_headers_in_any_language (void)
{
  static const char *const headers[] = {
    "Imię;Reguła",     "Имя;Правило",         "Ad;Kural",  "名前;ルール",
    "Όνομα;Κανόνας",   "الاسم;القاعدة",       "이름;규칙", "Nimi;Milloin lopetat?",
    "Oppilas;Valinta", "Klasa 7b\nKto;Wybór",
  };
  g_autoptr (SowClassList) doubtful = read_list ("Ann,dunno\nBo,random\n");
  g_autoptr (SowClassList) sure = read_list ("Aika,Kuka,Mitä\n9:15,Bo,random\n");

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autofree char *file = g_strconcat (headers[i], "\nAnn;random\nBo;optimal\n", NULL);

      assert_reads (file, "Ann=random|Bo=optimal|");
    }

  g_assert_cmpuint (doubtful->row_in_doubt, ==, 1);
  g_assert_cmpuint (sure->row_in_doubt, ==, 0);
  assert_reads_with ((SowClassChoices){ .trust_first_row = TRUE }, "Ann,dunno\nBo,random\n",
                     "1 Ann: *|Bo=random|");
}

static void
test_what_is_never_a_name (void)
{
  assert_reads ("Id,Email,Name,Kim?,Rule\n1,anonymous,,Ann,random\n", "Ann=random|");
  assert_reads (
      "Username,Class,Kuka,Rule\na@example.org,7b,Ann,random\nb@example.org,7b,Bo,random\n",
      "Ann=random|Bo=random|");
  assert_reads ("1,2031/05/04 9:15:00 AM GMT+1,a@example.org,random\n"
                "2,2031/05/04 9:16:00 AM GMT+1,b@example.org,optimal\n",
                "=random|=optimal|");
  assert_reads ("Class,Rule,Why?\n7b,random,because I like it\n7b,optimal,it is the best\n",
                "=random|=optimal|");
  assert_reads ("Teacher’s name,What is your name?,Rule\nMs Roe,Ann,random\n", "Ann=random|");
}

static void
test_addresses_go_nowhere (void)
{
  const char *form = "Email,Name,Rule\na@example.org,Ann <a@example.org>,random\n"
                     "b@example.org,B@Example.org,c@example.org\n";
  g_autoptr (SowClassList) list = read_list (form);

  g_assert_null (list->columns->pdata[0]);
  assert_reads (form, "Ann=random|3 : The strategy is missing*");
  assert_reads_with ((SowClassChoices){ .names = "Email" }, form,
                     "There is no column “Email”*: use 2 (“Name”) or 3 (“Rule”)");
}

static void
test_later_row_replaces_earlier (void)
{
  assert_reads ("a@example.org,Ann,rolls:1\nb@example.org,Ann,rolls:2\n"
                "A@example.org,Anne,rolls:3\na@example.org,Annie,rolls:4\n",
                "1>4|3>4|Annie=rolls:4|Ann=rolls:2|");
  assert_reads ("t@example.org,A,random\nt@example.org,B,random\n"
                "t@example.org,C,random\nt@example.org,D,random\n",
                "A=random|B=random|C=random|D=random|");
}

static void
test_choices (void)
{
  const char *file = "Name,Nick,First,Last\nAnn,Ace,rolls:1,rolls:2\n";
  g_autofree char *polish = g_convert ("Łucja,random\n", -1, "CP1250", "UTF-8", NULL, NULL, NULL);
  g_autoptr (SowClassList) guessed = read_list (polish);
  g_autoptr (SowClassList) sure = read_list ("Łucja,random\n");

  assert_reads_with ((SowClassChoices){ .names = "nick", .strategies = "3" }, file, "Ace=rolls:1|");
  assert_reads_with ((SowClassChoices){ .strategies = "5" }, file, "There is no column “5”*");

  g_assert_true (guessed->encoding_in_doubt);
  g_assert_cmpstr (guessed->encoding, ==, "WINDOWS-1252");
  g_assert_false (sure->encoding_in_doubt);
  assert_reads_with ((SowClassChoices){ .encoding = "CP1250" }, polish, "Łucja=random|");
  assert_reads_with ((SowClassChoices){ .encoding = "UTF-8" }, polish, "This is not text*");
  assert_reads_with ((SowClassChoices){ .encoding = "Pig" }, polish, "There is no encoding “Pig”*");
}

static void
test_bad_files (void)
{
  g_autofree char *huge = g_strnfill (SOW_MAX_CLASS_FILE_SIZE + 1, '\n');
  g_autoptr (GString) rows = g_string_new (NULL);

  assert_reads ("", "The file has no entries*");
  assert_reads ("name,strategy\n", "The file has no entries*");
  assert_reads ("name,strategy\nname,strategy\n", "The file has no entries*");
  assert_reads ("\xff\xfe\x41", "This is not text*");
  assert_reads (huge, "A class file can be at most 2 MiB");

  for (guint i = 0; i < SOW_SHEET_MAX_ROWS; i++)
    g_string_append (rows, "Ann,random\n");
  assert_reads (rows->str, "*at most 256 entries");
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
  for (guint i = 0; i < (g_test_thorough () ? 50000 : 400); i++)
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
  for (guint i = 0; i < 400; i++)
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
  g_test_add_func ("/class-file/open-quotation-mark-costs-one-row",
                   test_open_quotation_mark_costs_one_row);
  g_test_add_func ("/class-file/sentences", test_sentences);
  g_test_add_func ("/class-file/slip-does-not-move-the-column", test_slip_does_not_move_the_column);
  g_test_add_func ("/class-file/headers-in-any-language", test_headers_in_any_language);
  g_test_add_func ("/class-file/what-is-never-a-name", test_what_is_never_a_name);
  g_test_add_func ("/class-file/addresses-go-nowhere", test_addresses_go_nowhere);
  g_test_add_func ("/class-file/later-row-replaces-earlier", test_later_row_replaces_earlier);
  g_test_add_func ("/class-file/choices", test_choices);
  g_test_add_func ("/class-file/bad-files", test_bad_files);
  g_test_add_func ("/class-file/any-spreadsheet", test_any_spreadsheet);
  g_test_add_func ("/class-file/any-damage", test_any_damage);

  return g_test_run ();
}
