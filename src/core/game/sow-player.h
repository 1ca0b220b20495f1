/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The most players that any game can have. Each game has limits of its own, in its SowGameInfo. */
#define SOW_MAX_PLAYERS 256
#define SOW_MAX_TEAMS 8
#define SOW_MAX_NAME_LENGTH 64
#define SOW_MAX_BONUS 1000

/* Someone in a game. The properties are set with g_object_set() or bindings:
 *
 *   name      what people call them
 *   color     below SOW_N_COLORS
 *   strategy  how the computer plays for them, such as "hold-at:20"; NULL for a person
 *   team      from 1; 0 plays alone
 *   bonus     a handicap in their favour, such as points to start with
 *   aided     whether they are shown help that the others are not
 *
 * What the last three mean, and whether they can be chosen, is up to each game.
 */
#define SOW_TYPE_PLAYER (sow_player_get_type ())
G_DECLARE_FINAL_TYPE (SowPlayer, sow_player, SOW, PLAYER, GObject)

SowPlayer *sow_player_new (const char *name, guint color, const char *strategy);

const char *sow_player_get_name (SowPlayer *self);
guint sow_player_get_color (SowPlayer *self);
const char *sow_player_get_strategy (SowPlayer *self);
guint sow_player_get_team (SowPlayer *self);
guint sow_player_get_bonus (SowPlayer *self);
gboolean sow_player_get_aided (SowPlayer *self);

/* Refuses a new name that is empty, too long or not plain text. */
gboolean sow_check_name (const char *name, GError **error);

/* Copies valid @name, cut short if it is too long. A @number above 1 tells it from others like it,
 * as in "Ann (2)". */
char *sow_name_fit (const char *name, guint number);

/* Refuses the new name at @seat of a list of players if it is unfit, or taken by an earlier seat.
 */
gboolean sow_players_check_seat (GListModel *players, guint seat, GError **error);

/* Refuses a list with fewer than @min players or more than @max, or with an unfit name. */
gboolean sow_players_check (GListModel *players, guint min, guint max, GError **error);

/* The seat of the person called @name in any letter case, or -1. */
int sow_players_find_person (GListModel *players, const char *name);

/* Renames the person called @old_name, unless someone else in the list has @new_name. */
void sow_players_rename (GListModel *players, const char *old_name, const char *new_name);

/* Adds the member "players" to an object of data, and reads it back as a new, checked list. */
void sow_players_write (GListModel *players, GVariantBuilder *object);
GListStore *sow_players_read (GVariant *object, GError **error);

/* A new list of new players, which later changes to @players do not reach. */
GListStore *sow_players_copy (GListModel *players);

G_END_DECLS
