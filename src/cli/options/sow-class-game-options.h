/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-class-options.h"
#include "cli/options/sow-die-options.h"
#include "pig/class/sow-class-rules.h"

G_BEGIN_DECLS

/* The options that the commands of the whole-class game share, and the reading of them. */

extern const SowOption sow_option_class_rules;
extern const SowOption sow_option_class_rounds;

#define SOW_CLASS_GAME_OPTIONS                                                                     \
  &sow_option_from, SOW_CLASS_LIST_OPTIONS, &sow_option_class_rules, &sow_option_class_rounds,     \
      SOW_DIE_OPTIONS

/* Reads the rules, with the number of rounds from the option @rounds. */
gboolean sow_class_game_options_read_rules (SowArguments *arguments,
                                            const SowOption *rounds,
                                            SowClassRules *rules,
                                            GError **error);

/* Fills in @rules, and returns a new list of one player or more: the operands, followed by those of
 * each --from file. It fails if any option that has been read so far is wrong. */
SowEntries *sow_class_game_options_read (SowArguments *arguments,
                                         SowClassRules *rules,
                                         GError **error);

G_END_DECLS
