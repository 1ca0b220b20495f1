/* SPDX-License-Identifier: MIT */

/* Each call that SQLite makes to the disk fails once, in turn, during each kind of operation. The
 * operation must give its whole result or name the cause, and the file must hold all that it did
 * before or all that it should after. */

#include "config.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

#include "fixtures.h"
#include "flaky-disk.h"
#include "games/sow-games.h"
#include "store/sow-database-private.h"
#include "store/sow-history.h"
#include "store/sow-saved-games.h"
#include "store/sow-saved-players.h"

typedef struct
{
  const char *name;
  FlakyCall call;
  int error_number;
  const char *cause;
} Fault;

/* Returns whether it has worked, and asserts that what it has read is right if so. */
typedef gboolean (*OperationFunc) (SowDatabase *database, GError **error);

typedef enum
{
  NO_FILE,
  SOUND_FILE,
  /* Half written, beside the journal that undoes that, as a crash leaves it. */
  CRASHED_FILE,
} Start;

typedef struct
{
  Start start;
  OperationFunc run;
  /* What describe_file() may give afterwards: @after, or @before if the operation has failed. */
  const char *before;
  const char *after;
} Operation;

#define STORED "ok: Ann 3,Bob 3,Cy 1,Di 1"

static const Fault faults[] = {
  { "open", FLAKY_OPEN, EIO, "Input/output error" },
  { "stat", FLAKY_STAT, ESTALE, "Stale file handle" },
  { "lock", FLAKY_LOCK, ENOLCK, "No locks available" },
  { "read", FLAKY_READ, EIO, "Input/output error" },
  { "stale-read", FLAKY_READ, ESTALE, "Stale file handle" },
  { "write", FLAKY_WRITE, EDQUOT, "The disk is full" },
  { "sync", FLAKY_SYNC, ENOSPC, "The disk is full" },
  { "truncate", FLAKY_TRUNCATE, EIO, "Input/output error" },
  { "unlink", FLAKY_UNLINK, EACCES, "Permission denied" },
};

/* Ann and Bob's game as it is stored, and one move later. */
static SowRecord *stored;
static SowRecord *longer;

static GBytes *sound_file;
static GBytes *crashed_file;
static GBytes *crashed_journal;

static char *
dup_path (const char *suffix)
{
  g_autofree char *path = fixture_dup_database_path ();

  return g_strconcat (path, suffix, NULL);
}

static GBytes *
read_file (const char *suffix)
{
  g_autofree char *path = dup_path (suffix);
  char *contents;
  gsize size;

  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));

  return g_bytes_new_take (contents, size);
}

/* Removes the file if @contents is NULL. */
static void
write_file (const char *suffix, GBytes *contents)
{
  g_autofree char *path = dup_path (suffix);

  g_unlink (path);
  if (contents != NULL)
    g_assert_true (g_file_set_contents (path, g_bytes_get_data (contents, NULL),
                                        g_bytes_get_size (contents), NULL));
}

static void
make_files (void)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autofree char *path = dup_path ("");
  sqlite3 *connection;

  fixture_store_pig (database, "Cy,Di", "6");
  g_assert_true (fixture_save_current (database, stored, NULL));
  sound_file = read_file ("");

  sqlite3_open (path, &connection);
  g_assert_cmpint (sqlite3_exec (connection,
                                 "BEGIN; DELETE FROM events; DELETE FROM games;"
                                 "INSERT INTO rules VALUES ('a', 'a', zeroblob (20000))",
                                 NULL, NULL, NULL),
                   ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_db_cacheflush (connection), ==, SQLITE_OK);
  crashed_file = read_file ("");
  crashed_journal = read_file ("-journal");
  sqlite3_close (connection);
  g_assert_cmpuint (g_bytes_get_size (crashed_file), >, g_bytes_get_size (sound_file));
}

static void
lay_out (Start start)
{
  GBytes *files[] = { [SOUND_FILE] = sound_file, [CRASHED_FILE] = crashed_file };

  write_file ("", files[start]);
  write_file ("-journal", start == CRASHED_FILE ? crashed_journal : NULL);
}

/* Whether the file is sound, and each seat's name and number of events, as SQLite alone sees it. */
static char *
describe_file (void)
{
  g_autofree char *table = fixture_run_sql ("SELECT name FROM sqlite_schema");

  if (table == NULL)
    return g_strdup ("empty");

  return fixture_run_sql (
      "SELECT (SELECT * FROM pragma_integrity_check) || ': ' || group_concat (line) FROM ("
      " SELECT name || ' ' || count (*) AS line FROM seats JOIN events USING (game)"
      " GROUP BY name ORDER BY name)");
}

static gboolean
read_history (SowDatabase *database, GError **error)
{
  g_autoptr (GPtrArray) games = sow_database_list_games (database, NULL, error);

  if (games == NULL)
    return FALSE;

  g_assert_cmpuint (games->len, ==, 2);
  return TRUE;
}

static gboolean
load_game (SowDatabase *database, GError **error)
{
  g_autoptr (SowRecord) record = sow_database_load_current_game (database, "pig", error);

  if (*error != NULL)
    return FALSE;

  fixture_assert_same_record (record, stored);
  return TRUE;
}

static gboolean
save_move (SowDatabase *database, GError **error)
{
  return fixture_save_current (database, longer, error);
}

static gboolean
rename_player (SowDatabase *database, GError **error)
{
  return sow_database_rename_player (database, "Cy", "Zoe", error);
}

static void
suspect_once (SowSql *sql, gpointer data)
{
  gboolean *suspected = data;

  if (!*suspected)
    sow_sql_fail_damaged (sql);
  *suspected = TRUE;
}

/* Has the sound file checked whole, so that faults strike during the check too. */
static gboolean
raise_false_alarm (SowDatabase *database, GError **error)
{
  return sow_database_read (database, suspect_once, &(gboolean){ FALSE }, error);
}

static const Operation operations[] = {
  { SOUND_FILE, read_history, STORED, STORED },
  { SOUND_FILE, load_game, STORED, STORED },
  { SOUND_FILE, save_move, STORED, "ok: Ann 4,Bob 4,Cy 1,Di 1" },
  { SOUND_FILE, rename_player, STORED, "ok: Ann 3,Bob 3,Di 1,Zoe 1" },
  { SOUND_FILE, raise_false_alarm, STORED, STORED },
  { NO_FILE, save_move, "empty", "ok: Ann 4,Bob 4" },
  { CRASHED_FILE, load_game, STORED, STORED },
  { CRASHED_FILE, save_move, STORED, "ok: Ann 4,Bob 4,Cy 1,Di 1" },
};

/* Returns whether the operation has made as many calls as @position, and counts its failures. */
static gboolean
strike (const Operation *operation, const Fault *fault, guint position, guint *n_reported)
{
  g_autoptr (SowDatabase) database = sow_database_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;
  g_autofree char *found = NULL;
  gboolean worked, struck;

  lay_out (operation->start);
  flaky_disk_arm (fault->call, position, fault->error_number);
  worked = operation->run (database, &error);
  struck = flaky_disk_disarm ();

  problem = sow_database_dup_problem (database);
  found = describe_file ();
  g_assert_null (sow_database_dup_set_aside_path (database));
  g_assert_cmpstr (problem, ==, worked ? NULL : error->message);

  /* SQLite can do without some calls, and a fault can come after the commit. */
  if (worked || !g_str_equal (found, operation->before))
    g_assert_cmpstr (found, ==, operation->after);
  if (worked)
    return struck;

  g_assert_true (struck);
  if (!g_str_has_suffix (error->message, fault->cause))
    g_error ("Operation %td, call %u: %s", operation - operations, position, error->message);
  ++*n_reported;

  g_assert_true (save_move (database, NULL));
  g_assert_null (sow_database_dup_problem (database));

  return TRUE;
}

static void
test_fault (gconstpointer fault)
{
  guint n_struck = 0, n_reported = 0;

  if (sound_file == NULL)
    make_files ();

  for (gsize i = 0; i < G_N_ELEMENTS (operations); i++)
    for (guint position = 1; strike (&operations[i], fault, position, &n_reported); position++)
      n_struck++;

  g_test_message ("%u calls failed, and %u stopped their operation", n_struck, n_reported);
  g_assert_cmpuint (n_reported, >, 0);
}

int
main (int argc, char **argv)
{
  g_autofree char *scratch = g_dir_make_tmp ("sowitzer-XXXXXX", NULL);
  g_autofree char *folder = g_build_filename (scratch, "sowitzer", NULL);
  g_autoptr (SowGame) game = NULL;
  int status;

  /* Each fault lays the files out afresh, so one scratch folder serves for all. */
  g_setenv ("XDG_DATA_HOME", scratch, TRUE);
  g_test_init (&argc, &argv, NULL);
  sow_games_register ();

  game = fixture_new_pig ("Ann,Bob", 20, "52h");
  stored = sow_record_copy (sow_game_get_record (game), 3);
  sow_record_set_result (stored, sow_record_get_result (sow_game_get_record (game)));
  fixture_play_pig (game, "4");
  longer = sow_game_get_record (game);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/flaky-disk/", faults[i].name, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }

  status = g_test_run ();
  write_file ("", NULL);
  write_file ("-journal", NULL);
  g_assert_no_errno (g_rmdir (folder));
  g_assert_no_errno (g_rmdir (scratch));

  return status;
}
