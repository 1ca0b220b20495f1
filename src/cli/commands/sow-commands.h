/* SPDX-License-Identifier: MIT */

#pragma once

#include "cli/sow-command.h"

G_BEGIN_DECLS

extern const SowCommand sow_pig_play_command;
extern const SowCommand sow_pig_compare_command;
extern const SowCommand sow_pig_sweep_command;
extern const SowCommand sow_pig_table_command;
extern const SowCommand sow_pig_convergence_command;
extern const SowCommand sow_pig_game_lengths_command;
extern const SowCommand sow_pig_turn_scores_command;
extern const SowCommand sow_pig_policy_command;
extern const SowCommand sow_pig_odds_command;
extern const SowCommand sow_pig_review_command;
extern const SowCommand sow_artillery_shot_command;
extern const SowCommand sow_artillery_match_command;
extern const SowCommand sow_artillery_compare_command;
extern const SowCommand sow_replay_command;
extern const SowCommand sow_history_command;

G_END_DECLS
