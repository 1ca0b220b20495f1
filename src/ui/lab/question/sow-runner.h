/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/lab/question/sow-question.h"

G_BEGIN_DECLS

/* Answers the latest question, off the main thread. However fast questions come, one is worked on
 * at a time, and nothing is heard of those that were overtaken or cancelled.
 *
 * Signals:
 *   progressed  (double fraction, double seconds_left), only once the work has taken long enough
 *               to notice. The seconds are negative while they are unknown.
 *   answered    (const SowQuestion *question, SowReport *report)
 *   failed      (const char *message)
 */
#define SOW_TYPE_RUNNER (sow_runner_get_type ())
G_DECLARE_FINAL_TYPE (SowRunner, sow_runner, SOW, RUNNER, GObject)

SowRunner *sow_runner_new (void);

/* Takes over @question. */
void sow_runner_ask (SowRunner *self, SowQuestion *question);
void sow_runner_cancel (SowRunner *self);

G_END_DECLS
