/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-storage.h"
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

/* The database's side of SowStorage. */
gboolean sow_database_save (SowStorage *self,
                            SowRecord *record,
                            gboolean current,
                            SowBookmark *bookmark,
                            GError **error);

/* Works out and stores the totals of the game @id, which has just been saved as @record. */
void sow_database_store_totals (SowDatabase *self, const char *id, SowRecord *record);

/* The row of the saved player @name, or 0. */
gint64 sow_sql_find_player (SowSql *sql, const char *name);

/* The row of the saved player who is @person, made if need be. It takes their colour. */
gint64 sow_sql_enrol_player (SowSql *sql, SowPlayer *person);

/* Gives the game in @row the result of @record. */
void sow_sql_write_result (SowSql *sql, gint64 row, SowRecord *record);

G_END_DECLS
