/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-spelling.h"

G_BEGIN_DECLS

#define SOW_PIG_RULE_PREFIX "rule:"

/* Puts whatever was @typed into the form that is evaluated and stored, as a new string. A sentence
 * or a bare rule becomes "rule:turn >= 20". A name stays as it is, apart from a phone's
 * punctuation, and its number is left for sow_pig_strategy_parse() to check.
 *
 * The place of an error goes into the zeroed @fault. If that is NULL, the error is worded for the
 * command line: it gives a rule's column, and lists the names for an unknown one. */
char *sow_pig_typed_translate (const char *typed, SowFault *fault, GError **error);

G_END_DECLS
