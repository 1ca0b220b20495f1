/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/sow-sql.h"

G_BEGIN_DECLS

/* The schema's version in the open file, or 0 if it is empty. A file that is not Sowitzer's, or is
 * from a newer version, is a fault of @sql. */
guint sow_schema_get_version (SowSql *sql);

/* Brings the file from @version up to date, within the open transaction. */
void sow_schema_migrate (SowSql *sql, guint version);

/* Reads the whole file, and reports it as damaged if it is unsound or its tables are not those of
 * its version. */
void sow_schema_check (SowSql *sql);

G_END_DECLS
