/* SPDX-License-Identifier: MIT */

#pragma once

#include "store/sow-database.h"

G_BEGIN_DECLS

/* A rule that someone has written and named. The database keeps its text without judging it. */
typedef struct
{
  char *name;
  char *text;
} SowKeptRule;

/* A new array that owns its SowKeptRule items, in the order of their names. */
GPtrArray *sow_database_list_rules (SowDatabase *self, GError **error);

/* Replaces any rule of that name, in any letter case. The name must pass sow_check_name(). */
gboolean sow_database_keep_rule (SowDatabase *self,
                                 const char *name,
                                 const char *text,
                                 GError **error);

gboolean sow_database_delete_rule (SowDatabase *self, const char *name, GError **error);

G_END_DECLS
