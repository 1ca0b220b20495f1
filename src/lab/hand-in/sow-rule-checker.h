/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "pig/model/sow-pig-settings.h"

G_BEGIN_DECLS

/* Reads pupils' strategies and finds their warnings on other threads, a few at a time and in the
 * order in which they came. */
#define SOW_TYPE_RULE_CHECKER (sow_rule_checker_get_type ())
G_DECLARE_FINAL_TYPE (SowRuleChecker, sow_rule_checker, SOW, RULE_CHECKER, GObject)

/* A check is given up with SOW_ERROR_TOO_SLOW after @time_limit. Its wait counts too, so that a
 * queue of costly rules is soon cleared. It always has a hundredth of the limit to run in, which is
 * enough for an ordinary rule. */
SowRuleChecker *sow_rule_checker_new (GTimeSpan time_limit);

/* Checks valid @text for a tournament under @settings. */
void sow_rule_checker_check_async (SowRuleChecker *self,
                                   const char *text,
                                   const SowPigSettings *settings,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* A full reference to an object of data. For a strategy that may be handed in it has "words", and
 * perhaps "warnings" and, if the builder can make it, "sentence". For any other text it has
 * "problem", the fault's "start" and "end" in characters, and perhaps "suggestion". */
GVariant *sow_rule_checker_check_finish (GAsyncResult *result, GError **error);

G_END_DECLS
