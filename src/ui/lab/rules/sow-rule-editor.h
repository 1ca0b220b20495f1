/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/model/sow-pig-settings.h"

G_BEGIN_DECLS

/* Where a rule is built or typed, named, kept and played against. It is read back as it is typed,
 * and a fault is underlined and explained.
 *
 * Signals: "changed", for the text or the name, and "entered" when the rule is to join the
 * tournament. */
#define SOW_TYPE_RULE_EDITOR (sow_rule_editor_get_type ())
G_DECLARE_FINAL_TYPE (SowRuleEditor, sow_rule_editor, SOW, RULE_EDITOR, AdwBin)

/* What was being written can be had back with Undo. */
void sow_rule_editor_load (SowRuleEditor *self, const char *name, const char *text);

/* The game that warnings are about and that Play Against It begins, which is plain Pig at first. */
void sow_rule_editor_set_settings (SowRuleEditor *self, const SowPigSettings *settings);

/* What is typed, right or wrong, as a new string. */
char *sow_rule_editor_dup_text (SowRuleEditor *self);

/* The caller frees these. Each is NULL while there is no name, or the rule is wrong. The
 * strategy is in its author's own words, so that charts are headed with those. */
char *sow_rule_editor_dup_name (SowRuleEditor *self);
char *sow_rule_editor_dup_strategy (SowRuleEditor *self);

/* Shows the win rate against each baseline, or with NULL that they are not known. */
void sow_rule_editor_set_rates (SowRuleEditor *self, const double *rates);

G_END_DECLS
