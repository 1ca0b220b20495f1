/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/commands/sow-commands.h"

G_BEGIN_DECLS

/* Finding and running the program's commands. A command is static, so nobody frees it. */

/* Returns command number @index, or NULL past the last. */
const SowCommand *sow_command_get (guint index);

/* Returns the command that @words begin with, or NULL with an error that lists the choices. */
const SowCommand *sow_command_find (const char *const *words, GError **error);

/* Returns the words that can follow @game, or that can begin a command line if @game is NULL. The
 * caller frees the list. */
GStrv sow_command_list_names (const char *game);

/* Returns the name as it is typed, such as "pig play". The caller frees it. */
char *sow_command_get_full_name (const SowCommand *self);

/* Returns the number of words in the full name. */
guint sow_command_count_words (const SowCommand *self);

/* Parses and checks the @words that follow the command's name, and then runs it. */
gboolean sow_command_run (const SowCommand *self, const char *const *words, GError **error);

G_END_DECLS
