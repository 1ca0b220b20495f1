/* SPDX-License-Identifier: MIT */

#pragma once

#include "toy-game.h"

G_BEGIN_DECLS

/* A toy game to 10 for @names, which are apart by commas. Names that begin with "Bot" are
 * computers. */
SowRecord *toy_record_new (const char *names, guint64 seed);
SowGame *toy_game_new (const char *names, guint64 seed);

GListModel *make_players (const char *names);
guint count_events (SowGame *game);

/* Data from GVariant's text form, as a full reference. */
GVariant *parse_data (const char *text);

/* A copy of @object in which @key is the value that @text spells, or is gone if @text is NULL. */
GVariant *replace_member (GVariant *object, const char *key, const char *text);

/* Asserts that *@error is the input's fault and says @message, and clears it. */
void assert_fault (GError **error, const char *message);

/* A handler for g_signal_connect_swapped() that counts emissions. */
void count_call (guint *count);

G_END_DECLS
