/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/options/sow-class-options.h"
#include "cli/options/sow-die-options.h"
#include "cli/options/sow-options.h"
#include "lab/tournament/sow-simulation.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* The options that Pig's commands share, and the reading of them. */

extern const SowOption sow_option_variant;
extern const SowOption sow_option_goal;
extern const SowOption sow_option_head_start;
extern const SowOption sow_option_pig_games;
extern const SowOption sow_option_against;
extern const SowOption sow_option_opponent;

#define SOW_PIG_OPTIONS                                                                            \
  &sow_option_variant, SOW_DIE_OPTIONS, &sow_option_goal, &sow_option_head_start
#define SOW_PIG_SIMULATION_OPTIONS &sow_option_pig_games, &sow_option_seed, &sow_option_threads

/* What a study of Pig needs: the rules, the strategies, and the number of games with their seed. */
typedef struct
{
  SowPigArena *arena;
  SowEntries *entries;
  SowSimulation simulation;
} SowPigSetup;

/* Reads SOW_PIG_OPTIONS. It fails if any option that has been read so far is wrong. */
gboolean sow_pig_options_read_settings (SowArguments *arguments,
                                        SowPigSettings *settings,
                                        GError **error);

/* Reads --games and --seed. A wrong value is kept for sow_arguments_check(). */
SowSimulation sow_pig_options_read_simulation (SowArguments *arguments);

/* Returns an arena for the settings, which the caller unrefs. It fails if any option that has been
 * read so far is wrong. */
SowPigArena *sow_pig_options_read_arena (SowArguments *arguments, GError **error);

/* Fills a zeroed @self, which the caller clears even after a failure. The entries are the operands,
 * followed by those of each --from file. */
gboolean sow_pig_setup_read (SowPigSetup *self, SowArguments *arguments, GError **error);
void sow_pig_setup_clear (SowPigSetup *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowPigSetup, sow_pig_setup_clear)

G_END_DECLS
