/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/hand-in/sow-hand-in-activity.h"
#include "ui/lab/question/sow-question.h"

G_BEGIN_DECLS

/* The answer to a question: its verdict, and a tab for each figure. A Pig tournament has further
 * tabs that look at one pair, each of which is a question of its own.
 * It can also be hidden, presented, and turned into feedback.
 *
 * Actions: "results.present", "results.feedback", "results.raw-data".
 * Signal: "follow-up", when another tab or pair has been chosen. */
#define SOW_TYPE_LAB_RESULTS (sow_lab_results_get_type ())
G_DECLARE_FINAL_TYPE (SowLabResults, sow_lab_results, SOW, LAB_RESULTS, AdwBin)

/* Takes the answer to a main question, or to one that follows it up. It copies @question. */
void sow_lab_results_show (SowLabResults *self, const SowQuestion *question, SowReport *report);

/* Where feedback can be sent to, or NULL while no room is open. */
void sow_lab_results_set_hand_in (SowLabResults *self, SowHandInActivity *hand_in);

/* Gives Raw Data a line of its own, for a page that has no room beside the other buttons. */
void sow_lab_results_set_narrow (SowLabResults *self, gboolean narrow);

/* The new question that the chosen tab is waiting to have answered, or NULL. */
SowQuestion *sow_lab_results_dup_follow_up (SowLabResults *self);

/* The short answer that is on show, which the results own. */
const char *sow_lab_results_get_answer (SowLabResults *self);

G_END_DECLS
