/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Where a rule is written, named and kept. A fault is underlined and explained as it is typed.
 *
 * Signals: "changed", and "entered" when the rule is to join the tournament. */
#define SOW_TYPE_RULE_EDITOR (sow_rule_editor_get_type ())
G_DECLARE_FINAL_TYPE (SowRuleEditor, sow_rule_editor, SOW, RULE_EDITOR, AdwBin)

/* What was being written can be had back with Undo. */
void sow_rule_editor_load (SowRuleEditor *self, const char *name, const char *text);

/* The caller frees these. Each is NULL while there is no name, or the rule is wrong. */
char *sow_rule_editor_dup_name (SowRuleEditor *self);
char *sow_rule_editor_dup_strategy (SowRuleEditor *self);

/* Shows the win rate against each baseline, or with NULL that they are not known. */
void sow_rule_editor_set_rates (SowRuleEditor *self, const double *rates);

G_END_DECLS
