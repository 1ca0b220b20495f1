/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-record.h"
#include "store/sow-database.h"
#include "store/sow-sql.h"

G_BEGIN_DECLS

/* The body of a transaction. It runs a second time if the file turns out to be damaged, so it must
 * begin by dropping any results of the first. */
typedef void (*SowTransactionFunc) (SowSql *sql, gpointer data);

/* Each runs @func as one transaction, which is undone if it leaves a fault in its SowSql. */
gboolean sow_database_read (SowDatabase *self,
                            SowTransactionFunc func,
                            gpointer data,
                            GError **error);
gboolean sow_database_write (SowDatabase *self,
                             SowTransactionFunc func,
                             gpointer data,
                             GError **error);

void sow_database_emit_player_renamed (SowDatabase *self,
                                       const char *old_name,
                                       const char *new_name);

/* How far one game is known to be stored, and under which id. It starts as zeroes, and spares each
 * save from comparing all the earlier events again. */
typedef struct
{
  char *id;
  guint n_events;
} SowBookmark;

/* sow_database_save_current_game(), for a record that has only grown since @bookmark was set. */
gboolean sow_database_save_from_bookmark (SowDatabase *self,
                                          SowRecord *record,
                                          SowBookmark *bookmark,
                                          GError **error);

/* The row of the saved player @name, or 0. */
gint64 sow_sql_find_player (SowSql *sql, const char *name);

/* The row of the saved player who is @person, made if need be. It takes their colour. */
gint64 sow_sql_enrol_player (SowSql *sql, SowPlayer *person);

/* The game in @row without its opening and events, as a new record. NULL if it cannot be read. */
SowRecord *sow_sql_read_heading (SowSql *sql, gint64 row);

G_END_DECLS
