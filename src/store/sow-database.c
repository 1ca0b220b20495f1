/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-database-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "store/sow-saved-games.h"
#include "store/sow-schema.h"

/* Each transaction opens the file afresh. That costs a fraction of a millisecond, and in return
 * threads share nothing, and a file that has been mended, replaced or upgraded by another program
 * is simply found that way.
 *
 * The journal is SQLite's plain one and not a write-ahead log, which cannot be read on a full or
 * read-only disk and is unsafe in the network home folders that schools have. */
struct _SowDatabase
{
  GObject parent_instance;

  char *path;
  char *folder;
  /* Where signals and notifications are emitted. */
  GThread *thread;
  GMainContext *context;

  /* Guards the members below it. */
  GMutex mutex;
  char *problem;
  gboolean writing_fails;
  char *set_aside_path;
};

/* A notification or a signal on its way to the database's own thread. */
typedef struct
{
  SowDatabase *database;
  GParamSpec *property;
  const char *signal;
  char *old_name;
  char *new_name;
} News;

enum
{
  PROP_PROBLEM = 1,
  PROP_SET_ASIDE_PATH,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static SowRecord *
load_current (SowStorage *self, const char *kind, GError **error)
{
  return sow_database_load_current_game (SOW_DATABASE (self), kind, error);
}

static void
sow_database_storage_init (SowStorageInterface *iface)
{
  iface->save = sow_database_save;
  iface->load_current = load_current;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SowDatabase,
                               sow_database,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SOW_TYPE_STORAGE, sow_database_storage_init))

static gboolean
deliver (gpointer data)
{
  g_autofree News *news = data;

  if (news->property != NULL)
    g_object_notify_by_pspec (G_OBJECT (news->database), news->property);
  else
    g_signal_emit_by_name (news->database, news->signal, news->old_name, news->new_name);

  g_object_unref (news->database);
  g_free (news->old_name);
  g_free (news->new_name);

  return G_SOURCE_REMOVE;
}

/* Emits @news at once on the database's own thread, and from any other through its main loop. */
static void
announce (SowDatabase *self, News news)
{
  g_autoptr (GSource) source = NULL;

  news.database = g_object_ref (self);
  if (g_thread_self () == self->thread)
    {
      deliver (g_memdup2 (&news, sizeof news));
      return;
    }

  source = g_idle_source_new ();
  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, deliver, g_memdup2 (&news, sizeof news), NULL);
  g_source_attach (source, self->context);
}

/* Takes note of how a transaction has ended, in the property "problem". A full disk can still be
 * read, so a failed write stands until a write succeeds. */
static void
update_problem (SowDatabase *self, gboolean writing, const char *problem)
{
  gboolean differs = FALSE;

  g_mutex_lock (&self->mutex);
  if (writing || !self->writing_fails)
    {
      differs = g_strcmp0 (self->problem, problem) != 0;
      g_free (self->problem);
      self->problem = g_strdup (problem);
      self->writing_fails = writing && problem != NULL;
    }
  g_mutex_unlock (&self->mutex);

  if (differs)
    announce (self, (News){ .property = properties[PROP_PROBLEM] });
}

static char *
dup_text (SowDatabase *self, char *const *field)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return g_strdup (*field);
}

/* Returns whether there is a file. Only ENOENT means that there is none: a file that cannot be
 * reached is a fault, and must not pass for an empty history. */
static gboolean
find_file (SowDatabase *self, SowSql *sql)
{
  GStatBuf file;

  if (g_stat (self->path, &file) != 0)
    {
      if (errno != ENOENT)
        sow_sql_fail_system (sql, errno);
      return FALSE;
    }

  /* SQLite would take a file of one byte for an empty one, and write over it. */
  if (file.st_size == 1)
    sow_sql_fail_damaged (sql);

  return TRUE;
}

static void
begin_writing (SowDatabase *self, SowSql *sql)
{
  /* The way to the folder is open, so a refusal here is a refusal to write. */
  if (!find_file (self, sql) && sql->error == NULL &&
      g_mkdir_with_parents (self->folder, 0700) != 0)
    sow_sql_fail_system (sql, errno == EACCES || errno == EPERM ? EROFS : errno);

  sow_sql_open (sql, self->path, TRUE);
  sow_sql_run_script (sql, "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON;"
                           "PRAGMA cell_size_check = ON; BEGIN IMMEDIATE");
  sow_schema_migrate (sql, sow_schema_get_version (sql));
}

/* Returns whether there is a file to read. */
static gboolean
open_to_read (SowDatabase *self, SowSql *sql)
{
  if (!find_file (self, sql))
    return FALSE;

  sow_sql_open (sql, self->path, FALSE);
  sow_sql_run_script (sql, "PRAGMA cell_size_check = ON; BEGIN");

  return TRUE;
}

/* Upgrades a file of an older version. If it cannot be written now, a copy in memory is upgraded
 * instead, so that old games can be read on a full or read-only disk. */
static void
upgrade_for_reading (SowDatabase *self, SowSql *sql, guint version)
{
  sow_schema_migrate (sql, version);
  if (sqlite3_txn_state (sql->connection, NULL) == SQLITE_TXN_WRITE)
    sow_sql_run_script (sql, "COMMIT; BEGIN");

  if (g_error_matches (sql->error, G_IO_ERROR, G_IO_ERROR_NO_SPACE) ||
      g_error_matches (sql->error, G_IO_ERROR, G_IO_ERROR_READ_ONLY) ||
      g_error_matches (sql->error, G_IO_ERROR, G_IO_ERROR_BUSY))
    {
      sow_sql_clear (sql);
      sow_sql_open (sql, self->path, FALSE);
      sow_sql_copy_to_memory (sql);
      sow_sql_run_script (sql, "BEGIN");
      sow_schema_migrate (sql, sow_schema_get_version (sql));
    }
}

static void
begin_reading (SowDatabase *self, SowSql *sql)
{
  guint version = open_to_read (self, sql) ? sow_schema_get_version (sql) : 0;

  if (version > 0)
    upgrade_for_reading (self, sql, version);
  else if (sql->error == NULL)
    {
      /* Until something has been written, empty tables in memory stand in for the file. */
      sow_sql_clear (sql);
      sow_sql_open (sql, ":memory:", TRUE);
      sow_sql_run_script (sql, "BEGIN");
      sow_schema_migrate (sql, 0);
    }
}

/* Runs @func as one transaction, and returns its fault or NULL. */
static GError *
attempt (SowDatabase *self, gboolean writing, SowTransactionFunc func, gpointer data)
{
  g_auto (SowSql) sql = { 0 };

  if (writing)
    begin_writing (self, &sql);
  else
    begin_reading (self, &sql);

  if (sql.error == NULL)
    func (&sql, data);
  sow_sql_run_script (&sql, "COMMIT");

  return g_steal_pointer (&sql.error);
}

static gboolean
points_to_damage (const GError *fault)
{
  return g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) ||
         g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
}

static char *
choose_aside_path (SowDatabase *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  char *path = g_strdup_printf ("%s.damaged-%s", self->path, date);

  for (guint number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s.damaged-%s-%u", self->path, date, number);
    }

  return path;
}

/* Renames the file, and returns its new path or NULL. A journal goes with it, since it may help to
 * salvage the file. It goes first, while its name cannot yet belong to a new file's journal. */
static char *
move_aside (SowDatabase *self)
{
  g_autofree char *aside = choose_aside_path (self);
  g_autofree char *journal = g_strconcat (self->path, "-journal", NULL);
  g_autofree char *aside_journal = g_strconcat (aside, "-journal", NULL);

  if ((g_rename (journal, aside_journal) != 0 && errno != ENOENT) ||
      g_rename (self->path, aside) != 0)
    return NULL;

  return g_steal_pointer (&aside);
}

/* Checks the whole file on a fresh connection, and sets it aside if that proves it damaged. One
 * failed statement is no proof: it may be wrong itself, or another program may have begun a new
 * file since. Returns the fault that keeps the file from being judged or moved, or NULL. */
static GError *
set_aside_if_damaged (SowDatabase *self)
{
  int folder = g_open (self->folder, O_RDONLY | O_CLOEXEC, 0);
  g_auto (SowSql) sql = { 0 };
  char *aside = NULL;

  if (folder < 0)
    {
      sow_sql_fail_system (&sql, errno);
      return g_steal_pointer (&sql.error);
    }

  /* Programs that find the damage together take turns, where the disk can lock a folder. */
  flock (folder, LOCK_EX);
  if (open_to_read (self, &sql))
    sow_schema_check (&sql);
  if (points_to_damage (sql.error))
    aside = move_aside (self);
  g_close (folder, NULL);

  if (aside == NULL)
    return g_steal_pointer (&sql.error);

  g_mutex_lock (&self->mutex);
  g_free (self->set_aside_path);
  self->set_aside_path = aside;
  g_mutex_unlock (&self->mutex);
  announce (self, (News){ .property = properties[PROP_SET_ASIDE_PATH] });
  announce (self, (News){ .signal = "emptied" });

  return NULL;
}

static gboolean
transact (SowDatabase *self,
          gboolean writing,
          SowTransactionFunc func,
          gpointer data,
          GError **error)
{
  GError *fault = attempt (self, writing, func, data);

  if (points_to_damage (fault))
    {
      g_error_free (fault);
      fault = set_aside_if_damaged (self);
      if (fault == NULL)
        fault = attempt (self, writing, func, data);
    }

  if (fault == NULL)
    {
      update_problem (self, writing, NULL);
      return TRUE;
    }

  /* A request that is refused shows that the file can be read, but not that it can be written. */
  if (fault->domain == G_IO_ERROR)
    update_problem (self, writing, fault->message);
  else
    update_problem (self, FALSE, NULL);

  g_propagate_error (error, fault);
  return FALSE;
}

static void
sow_database_finalize (GObject *object)
{
  SowDatabase *self = SOW_DATABASE (object);

  g_free (self->path);
  g_free (self->folder);
  g_main_context_unref (self->context);
  g_mutex_clear (&self->mutex);
  g_free (self->problem);
  g_free (self->set_aside_path);

  G_OBJECT_CLASS (sow_database_parent_class)->finalize (object);
}

static void
sow_database_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowDatabase *self = SOW_DATABASE (object);

  switch (prop_id)
    {
    case PROP_PROBLEM:
      g_value_take_string (value, sow_database_dup_problem (self));
      break;
    case PROP_SET_ASIDE_PATH:
      g_value_take_string (value, sow_database_dup_set_aside_path (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_database_class_init (SowDatabaseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = sow_database_finalize;
  object_class->get_property = sow_database_get_property;

  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, flags);
  properties[PROP_SET_ASIDE_PATH] = g_param_spec_string ("set-aside-path", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("changed", SOW_TYPE_DATABASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
sow_database_init (SowDatabase *self)
{
  self->thread = g_thread_self ();
  self->context = g_main_context_ref_thread_default ();
  g_mutex_init (&self->mutex);
}

SowDatabase *
sow_database_new (const char *path)
{
  SowDatabase *self = g_object_new (SOW_TYPE_DATABASE, NULL);
  g_autofree char *usual =
      g_build_filename (g_get_user_data_dir (), "sowitzer", "sowitzer.db", NULL);

  self->path = g_canonicalize_filename (path != NULL ? path : usual, NULL);
  self->folder = g_path_get_dirname (self->path);

  return self;
}

char *
sow_database_dup_problem (SowDatabase *self)
{
  g_return_val_if_fail (SOW_IS_DATABASE (self), NULL);

  return dup_text (self, &self->problem);
}

char *
sow_database_dup_set_aside_path (SowDatabase *self)
{
  g_return_val_if_fail (SOW_IS_DATABASE (self), NULL);

  return dup_text (self, &self->set_aside_path);
}

gboolean
sow_database_read (SowDatabase *self, SowTransactionFunc func, gpointer data, GError **error)
{
  g_return_val_if_fail (SOW_IS_DATABASE (self), FALSE);

  return transact (self, FALSE, func, data, error);
}

gboolean
sow_database_write (SowDatabase *self, SowTransactionFunc func, gpointer data, GError **error)
{
  g_return_val_if_fail (SOW_IS_DATABASE (self), FALSE);

  if (!transact (self, TRUE, func, data, error))
    return FALSE;

  announce (self, (News){ .signal = "changed" });
  return TRUE;
}

void
sow_database_emit_player_renamed (SowDatabase *self, const char *old_name, const char *new_name)
{
  announce (self, (News){ .signal = "player-renamed",
                          .old_name = g_strdup (old_name),
                          .new_name = g_strdup (new_name) });
}
