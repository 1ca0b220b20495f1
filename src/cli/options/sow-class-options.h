/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-arguments.h"
#include "lab/tournament/sow-entries.h"

G_BEGIN_DECLS

/* The options of every command that reads a class list, and the reading of one. */

extern const SowOption sow_option_from;
extern const SowOption sow_option_skip_bad;

/* How a class list is read. A command adds --from, unless the file is its operand. */
#define SOW_CLASS_LIST_OPTIONS &sow_option_skip_bad

/* Adds to @entries the class in the file that @argument names, where "-" is standard input. Every
 * failure is a SOW_ERROR, so that a missing file exits with 2 like any wrong input. */
gboolean sow_class_options_add_file (SowArguments *arguments,
                                     const char *argument,
                                     SowEntries *entries,
                                     GError **error);

/* The same for each file that is given with --from. */
gboolean sow_class_options_add_from (SowArguments *arguments, SowEntries *entries, GError **error);

G_END_DECLS
