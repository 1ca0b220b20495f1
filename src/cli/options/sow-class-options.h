/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-arguments.h"
#include "lab/classroom/sow-class-list.h"
#include "lab/tournament/sow-entries.h"

G_BEGIN_DECLS

/* The options of every command that reads a class list, and the reading of one. */

extern const SowOption sow_option_from;
extern const SowOption sow_option_names;
extern const SowOption sow_option_strategies;
extern const SowOption sow_option_encoding;
extern const SowOption sow_option_skip_bad;

/* How a class list is read. A command adds --from, unless the file is its operand. */
#define SOW_CLASS_LIST_OPTIONS                                                                     \
  &sow_option_names, &sow_option_strategies, &sow_option_encoding, &sow_option_skip_bad

/* Reads the file that @argument names, where "-" is standard input, into a new list without the
 * rows that later ones replace. It tells of those on standard error, and of whatever it had to
 * guess. Every failure is a SOW_ERROR, so that a missing file exits with 2 like any wrong input. */
SowClassList *sow_class_options_read (SowArguments *arguments,
                                      const char *argument,
                                      GError **error);

/* A new line of text that names a row, and then makes a @remark on it. */
char *sow_class_options_describe_row (const SowHandIn *hand_in, const char *remark);

/* Reads that file and adds its entries. Unless --skip-bad is given, it fails if any row is wrong,
 * with a line for each. */
gboolean sow_class_options_add_file (SowArguments *arguments,
                                     const char *argument,
                                     SowEntries *entries,
                                     GError **error);

/* The same for each file that is given with --from. */
gboolean sow_class_options_add_from (SowArguments *arguments, SowEntries *entries, GError **error);

G_END_DECLS
