/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-player.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* Saved players are people, known by name in any letter case. */

/* A new list of SowPlayer in the order of their names, each in the colour that they last played
 * in. */
GListStore *sow_database_list_players (SowDatabase *self, GError **error);

gboolean sow_database_add_player (SowDatabase *self, const char *name, GError **error);

/* Their games take the new name too, except where someone else at the table has it. */
gboolean sow_database_rename_player (SowDatabase *self,
                                     const char *name,
                                     const char *new_name,
                                     GError **error);

/* Their games stay in the history. A deleted player can be restored for a day. */
gboolean sow_database_delete_player (SowDatabase *self, const char *name, GError **error);
gboolean sow_database_restore_player (SowDatabase *self, const char *name, GError **error);

G_END_DECLS
