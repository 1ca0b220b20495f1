/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "pig/model/sow-pig-settings.h"

G_BEGIN_DECLS

/* Reads a pupil's valid @text for a tournament under @settings, and finds its warnings. A few
 * checks run at a time on other threads, the shortest texts first, since only long rules are
 * costly.
 *
 * It is given up with SOW_ERROR_TOO_SLOW after @time_limit. Its wait counts too, so that a queue of
 * costly rules is soon cleared. It always has a hundredth of the limit to run in, which is enough
 * for an ordinary rule. */
void sow_rule_check_async (const char *text,
                           const SowPigSettings *settings,
                           GTimeSpan time_limit,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/* A full reference to an object of data. For a strategy that may be handed in it has "words", and
 * perhaps "warnings" and, if the builder can make it, "sentence". For any other text it has
 * "problem", the fault's "start" and "end" in characters, and perhaps "suggestion". */
GVariant *sow_rule_check_finish (GAsyncResult *result, GError **error);

G_END_DECLS
