/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/strategy/sow-pig-rule.h"

G_BEGIN_DECLS

/* Ways in which a rule is legal and still likely to be a slip. A set of them is these bits. */
typedef enum
{
  /* From a score of 0 it never holds short of the goal. */
  SOW_PIG_WARNING_NEVER_BANKS = 1 << 0,
  /* It always holds after its first roll. */
  SOW_PIG_WARNING_STOPS_AT_ONCE = 1 << 1,
  /* At 0 against 0 it holds at some turn total, and rolls at a higher one. */
  SOW_PIG_WARNING_STEPS_OVER = 1 << 2,
} SowPigWarnings;

/* Finds the warnings by playing the turns that the dice of @settings can bring about. That takes
 * microseconds for most rules, and may take a second for the longest, so any thread may call it. */
SowPigWarnings sow_pig_rule_find_warnings (const SowPigRule *rule, const SowPigSettings *settings);

/* The same, but it gives up and is FALSE soon after the monotonic time @deadline. */
gboolean sow_pig_rule_find_warnings_by (const SowPigRule *rule,
                                        const SowPigSettings *settings,
                                        gint64 deadline,
                                        SowPigWarnings *warnings);

/* The codes, such as "never-banks", as a new list. They are the same in every language. */
GStrv sow_pig_warnings_get_codes (SowPigWarnings warnings);

/* New sentences in the user's language that say what is odd, or NULL if there is no warning. */
char *sow_pig_warnings_describe (SowPigWarnings warnings);

G_END_DECLS
