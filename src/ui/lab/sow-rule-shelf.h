/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The kept rules, which it follows as the database changes, and the examples.
 *
 * Signal: "chosen" (const char *name, const char *text). An example's name is empty. */
#define SOW_TYPE_RULE_SHELF (sow_rule_shelf_get_type ())
G_DECLARE_FINAL_TYPE (SowRuleShelf, sow_rule_shelf, SOW, RULE_SHELF, AdwBin)

G_END_DECLS
