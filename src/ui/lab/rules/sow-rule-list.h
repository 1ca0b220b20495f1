/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The kept rules, which it follows as the database changes, and the examples.
 *
 * Signal: "chosen" (const char *name, const char *text). An example's name is empty. */
#define SOW_TYPE_RULE_LIST (sow_rule_list_get_type ())
G_DECLARE_FINAL_TYPE (SowRuleList, sow_rule_list, SOW, RULE_LIST, AdwBin)

G_END_DECLS
