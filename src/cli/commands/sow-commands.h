/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/output/sow-output.h"
#include "core/game/sow-catalog.h"

G_BEGIN_DECLS

/* Makes the NULL-terminated list of a command's options. */
#define SOW_OPTIONS(...) ((const SowOption *const[]){ __VA_ARGS__, NULL })

/* Describes one command, for running it and for its help and completion. Each is defined in a file
 * of its own, declared below and listed in sow-command.c. */
typedef struct
{
  /* "pig", "artillery" or "class", or NULL for a command of one word. */
  const char *game;
  const char *name;
  /* What follows the name in --help. */
  const char *usage;
  /* Marked with N_(): a few words for the list of commands, and a paragraph for its own help. */
  const char *summary;
  const char *description;
  const char *example;
  const SowOption *const *options;
  guint min_operands;
  guint max_operands;
  /* The strategies or gunners that it takes, or NULL if it takes none. */
  const SowCatalog *(*get_catalog) (void);
  /* Exactly one of these is set. A report is printed and drawn by sow_output_report(), while a
   * command that is run prints its own output. */
  SowReportFunc report;
  gboolean (*run) (SowArguments *arguments, GError **error);
} SowCommand;

extern const SowCommand sow_pig_play_command;
extern const SowCommand sow_pig_compare_command;
extern const SowCommand sow_pig_sweep_command;
extern const SowCommand sow_pig_table_command;
extern const SowCommand sow_pig_solo_command;
extern const SowCommand sow_pig_convergence_command;
extern const SowCommand sow_pig_game_lengths_command;
extern const SowCommand sow_pig_turn_scores_command;
extern const SowCommand sow_pig_games_command;
extern const SowCommand sow_pig_policy_command;
extern const SowCommand sow_pig_odds_command;
extern const SowCommand sow_pig_review_command;
extern const SowCommand sow_artillery_shot_command;
extern const SowCommand sow_artillery_match_command;
extern const SowCommand sow_artillery_compare_command;
extern const SowCommand sow_artillery_weapons_command;
extern const SowCommand sow_artillery_missions_command;
extern const SowCommand sow_class_check_command;
extern const SowCommand sow_class_handouts_command;
extern const SowCommand sow_class_match_command;
extern const SowCommand sow_class_compare_command;
extern const SowCommand sow_room_command;
extern const SowCommand sow_replay_command;
extern const SowCommand sow_history_command;

G_END_DECLS
