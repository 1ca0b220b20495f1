/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-database-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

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
  GThread *thread;
  GMainContext *context;

  GMutex mutex;
  char *problem;
  char *set_aside_path;
};

/* A notification or a signal on its way to the database's own thread. */
typedef struct
{
  SowDatabase *database;
  GParamSpec *property;
  guint signal;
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
static guint changed_signal;
static guint player_renamed_signal;

G_DEFINE_FINAL_TYPE (SowDatabase, sow_database, G_TYPE_OBJECT)

static gboolean
deliver (gpointer data)
{
  g_autofree News *news = data;

  if (news->property != NULL)
    g_object_notify_by_pspec (G_OBJECT (news->database), news->property);
  else
    g_signal_emit (news->database, news->signal, 0, news->old_name, news->new_name);

  g_object_unref (news->database);
  g_free (news->old_name);
  g_free (news->new_name);

  return G_SOURCE_REMOVE;
}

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

static void
set_text (SowDatabase *self, char **field, const char *text, guint prop_id)
{
  gboolean differs;

  g_mutex_lock (&self->mutex);
  differs = g_strcmp0 (*field, text) != 0;
  g_free (*field);
  *field = g_strdup (text);
  g_mutex_unlock (&self->mutex);

  if (differs)
    announce (self, (News){ .property = properties[prop_id] });
}

static char *
dup_text (SowDatabase *self, char *const *field)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return g_strdup (*field);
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

/* Returns whether the file @damaged is out of the way. Another program may have found the damage
 * at the same moment and begun a new file already, so they take turns and each looks again. */
static gboolean
set_aside (SowDatabase *self, const GStatBuf *damaged)
{
  int folder = g_open (self->folder, O_RDONLY | O_CLOEXEC, 0);
  g_autofree char *aside = NULL;
  gboolean gone, moved = FALSE;
  GStatBuf present;

  if (folder < 0)
    return FALSE;

  flock (folder, LOCK_EX);
  gone = g_stat (self->path, &present) != 0 || present.st_ino != damaged->st_ino;
  if (!gone)
    {
      aside = choose_aside_path (self);
      moved = g_rename (self->path, aside) == 0;
    }
  g_close (folder, NULL);

  if (moved)
    set_text (self, &self->set_aside_path, aside, PROP_SET_ASIDE_PATH);

  return gone || moved;
}

static void
begin_writing (SowDatabase *self, SowSql *sql)
{
  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    sow_sql_fail_system (sql, errno);
  sow_sql_open (sql, self->path, TRUE);
  sow_sql_run_script (sql, "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON;"
                           "PRAGMA cell_size_check = ON; BEGIN IMMEDIATE");
  sow_schema_migrate (sql, sow_schema_get_version (sql));
}

static void
begin_reading (SowDatabase *self, SowSql *sql)
{
  guint version = 0;

  if (g_file_test (self->path, G_FILE_TEST_EXISTS))
    {
      sow_sql_open (sql, self->path, FALSE);
      sow_sql_run_script (sql, "PRAGMA cell_size_check = ON; BEGIN");
      version = sow_schema_get_version (sql);
    }

  /* Until something has been written, empty tables in memory stand in for the file. */
  if (version == 0 && sql->error == NULL)
    {
      sow_sql_clear (sql);
      sow_sql_open (sql, ":memory:", TRUE);
      sow_sql_run_script (sql, "BEGIN");
    }

  sow_schema_migrate (sql, version);
}

/* Returns the fault, if there is one. */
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

/* A statement that fails may be wrong itself, and must not cost anyone a sound file. */
static gboolean
shows_damage (SowDatabase *self, const GError *fault)
{
  g_auto (SowSql) sql = { 0 };

  if (!g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT))
    return g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);

  sow_sql_open (&sql, self->path, FALSE);
  sow_sql_run_script (&sql, "BEGIN");
  sow_schema_check (&sql);

  return g_error_matches (sql.error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) ||
         g_error_matches (sql.error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
}

static GError *
transact (SowDatabase *self, gboolean writing, SowTransactionFunc func, gpointer data)
{
  GStatBuf file;
  gboolean exists = g_stat (self->path, &file) == 0;
  GError *fault;

  /* SQLite would take a file of one byte for an empty one, and write over it. */
  if (exists && file.st_size == 1)
    set_aside (self, &file);

  fault = attempt (self, writing, func, data);
  if (exists && shows_damage (self, fault) && set_aside (self, &file))
    {
      g_error_free (fault);
      fault = attempt (self, writing, func, data);
    }

  return fault;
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

  changed_signal = g_signal_new ("changed", SOW_TYPE_DATABASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  player_renamed_signal =
      g_signal_new ("player-renamed", SOW_TYPE_DATABASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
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
  GError *fault;

  g_return_val_if_fail (SOW_IS_DATABASE (self), FALSE);

  fault = transact (self, FALSE, func, data);
  if (fault == NULL)
    return TRUE;

  g_propagate_error (error, fault);
  return FALSE;
}

gboolean
sow_database_write (SowDatabase *self, SowTransactionFunc func, gpointer data, GError **error)
{
  GError *fault;

  g_return_val_if_fail (SOW_IS_DATABASE (self), FALSE);

  fault = transact (self, TRUE, func, data);
  if (fault == NULL)
    {
      set_text (self, &self->problem, NULL, PROP_PROBLEM);
      announce (self, (News){ .signal = changed_signal });
      return TRUE;
    }

  if (fault->domain == G_IO_ERROR)
    set_text (self, &self->problem, fault->message, PROP_PROBLEM);
  g_propagate_error (error, fault);
  return FALSE;
}

void
sow_database_emit_player_renamed (SowDatabase *self, const char *old_name, const char *new_name)
{
  announce (self, (News){ .signal = player_renamed_signal,
                          .old_name = g_strdup (old_name),
                          .new_name = g_strdup (new_name) });
}
