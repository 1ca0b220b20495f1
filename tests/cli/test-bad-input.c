/* SPDX-License-Identifier: MIT */

#include <string.h>

#include "cli-test.h"

#define COMPARE "pig compare random optimal "
#define PLAY "pig play --player A --player B "
#define SHOT "artillery shot --angle 45 --velocity 400 "
#define MATCH "artillery match --player A=ace --player B=ace "

/* A command line, and what its error must mention. */
static const char *const wrong_arguments[][2] = {
  { "", "missing: use pig, artillery, class, room, replay or history" },
  { "compare", "pig compare, artillery compare or class compare" },
  { "replay ''", "RECORD" },
  { PLAY "--record ''", "needs a value" },
  { "chess", "pig, artillery, class, room, replay or history" },
  { "pig", "play, compare" },
  { "artillery fire", "shot, match, compare, weapons or missions" },
  { MATCH "--field wide", "--mode battle" },
  { MATCH "--mode battle --field huge", "small, medium or wide" },
  { MATCH "--mode battle --supply draft --player C=ace", "exactly two" },
  { "history --colour", "--format" },
  { "history --form json", "no option “--form”" },
  { "history -l", "no option “-l”" },
  { "history -5", "“-5” is one too many" },
  { "history -- --limit", "“--limit” is one too many" },
  { "history --search=", "needs a value" },
  { "history --search --limit 3", "--search needs a value" },
  { "history now", "“now”" },
  { "history --format", "needs a value" },
  { "history --format xml", "table, csv or json" },
  { "history --format '\033[2J\n'", "table, csv or json" },
  { "replay", "RECORD" },
  { "replay missing.sowitzer", "missing.sowitzer" },
  { "replay 0123abcd", "history" },
  { "pig compare", "two" },
  { "pig compare optimal", "two" },
  { "pig compare optimal wise", "keep-pace" },
  { "pig compare optimal hold-at:0", "1 to 1000" },
  { "pig compare optimal 'rule:trun > 20'", "“trun > 20”" },
  { COMPARE "--games -1", "0 to 1000000000000" },
  { COMPARE "--games 1e13", "0 to 1000000000000" },
  { COMPARE "--games --seed 1", "needs a value" },
  { COMPARE "--threads 0", "1 to 256" },
  { COMPARE "--seed 99999999999999999999", "--seed" },
  { COMPARE "--goal 1", "2 to 1000" },
  { COMPARE "--variant two-dice --goal 301", "2 to 300" },
  { COMPARE "--variant hog", "piglet" },
  { COMPARE "--head-start 100", "0 to 99" },
  { COMPARE "--games 1e12 --chart c.gif", ".png" },
  { COMPARE "--games 1e12 --figure pie", "ranking" },
  { COMPARE "--from missing.csv", "missing.csv" },
  { "SOWITZER_SIMD=mmx " COMPARE, "scalar" },
  { "pig table random optimal", "3" },
  { "pig sweep hold-at:10..35", "--against" },
  { "pig sweep hold-at:35..10 --against optimal", "35" },
  { "pig sweep optimal --against optimal", "hold-at" },
  { "pig odds --score 100", "0 to 99" },
  { "pig odds --turn -1", "--turn" },
  { "pig policy optimal --opponent 100", "0 to 99" },
  { "pig policy hold-at:20 --against wise", "“wise”" },
  { PLAY "--player a", "already" },
  { PLAY "--player ' '", "name" },
  { PLAY "--player C=best-response", "best-response" },
  { PLAY "--player C --player D --player E --player F --player G --player H --player I", "8" },
  { PLAY "--dice 5,7", "6" },
  { PLAY "--dice 5 --real-dice", "--real-dice" },
  { PLAY "--coach=yes", "no value" },
  { PLAY "--bonus C=5", "NAME=N" },
  { PLAY "--bonus A=100", "100" },
  { PLAY "--resume g", "--player" },
  { "artillery shot --velocity 400", "--angle" },
  { SHOT "--angle 90.1", "0 to 90" },
  { SHOT "--angle nan", "0 to 90" },
  { SHOT "--angle 45,5", "decimal point" },
  { SHOT "--velocity 49", "50 to 1000" },
  { SHOT "--tanks 112", "112,912" },
  { SHOT "--tanks 500,510", "apart" },
  { SHOT "--shooter up", "left or right" },
  { "artillery match", "--player" },
  { MATCH "--player C", "C=veteran" },
  { MATCH "--player C=ace", "Classic" },
  { MATCH "--rounds 2", "--mode battle" },
  { MATCH "--mode battle --rounds 11", "1 to 10" },
  { MATCH "--mode battle --team A=1 --team B=1", "team" },
  { "artillery compare ace", "GUNNER GUNNER" },
  { "artillery compare ace optimal", "veteran" },
  { "artillery compare ace ace --games 0", "from 1" },
};

static void
test_arguments (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (wrong_arguments); i++)
    cli_assert_refused (wrong_arguments[i][0], wrong_arguments[i][1]);
}

static void
test_spellings (void)
{
  static const char *const lines[] = {
    SHOT "--wind-force -20",
    SHOT "--wind-force=-20",
    SHOT "--wind-force gale --wind-force -20 --",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = cli_output (lines[i], NULL);

      cli_assert_contains (text, "Wind: -20");
    }

  g_free (cli_output ("history --search=--limit --limit 3", NULL));
}

static void
write_changed (const char *record, const char *from, const char *to)
{
  g_autoptr (GString) changed = g_string_new (record);

  g_assert_cmpuint (g_string_replace (changed, from, to, 1), ==, 1);
  cli_write ("changed", changed->str);
}

static void
test_records (void)
{
  g_autofree char *record = NULL;

  g_free (cli_output (PLAY "--dice 5 --record pig", "r\n"));
  g_free (cli_output (MATCH "--record artillery", NULL));
  record = cli_read ("pig");

  cli_assert_refused ("pig review artillery", "artillery");
  write_changed (record, "[5]", "[7]");
  cli_assert_refused ("replay changed", "Move 1");
  cli_assert_refused ("pig review changed", "Move 1");
  record[strlen (record) / 2] = '\0';
  cli_write ("cut", record);
  cli_assert_refused ("replay cut", "cut");
}

static void
test_resumed_real_dice (void)
{
  g_free (cli_output (PLAY "--real-dice --record real", "5\n"));
  cli_assert_refused ("pig play --resume real --dice 6", "--real-dice");
}

static void
test_class (void)
{
  cli_write ("class.csv", "Name,Rule\nAnn,turn >= 20\nBob,turn >=\n");
  cli_assert_refused ("pig compare --from class.csv", "Row 3 (Bob)");
}

int
main (int argc, char **argv)
{
  cli_test_init (&argc, &argv);

  cli_test_add ("/cli/bad-input/arguments", test_arguments);
  cli_test_add ("/cli/bad-input/spellings", test_spellings);
  cli_test_add ("/cli/bad-input/records", test_records);
  cli_test_add ("/cli/bad-input/resumed-real-dice", test_resumed_real_dice);
  cli_test_add ("/cli/bad-input/class", test_class);

  return g_test_run ();
}
