/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/handouts/sow-feedback.h"
#include "lab/report/sow-report.h"

G_BEGIN_DECLS

/* The feedback for every pupil of a class. It may be made on any thread, and then never changes. */
#define SOW_TYPE_CLASS_FEEDBACK (sow_class_feedback_get_type ())
G_DECLARE_FINAL_TYPE (SowClassFeedback, sow_class_feedback, SOW, CLASS_FEEDBACK, GObject)

/* Ranks two or more @entries as sow_compare_pig_rank() does, and appraises each. It blocks, and
 * counts its own progress on @job. */
SowClassFeedback *sow_class_feedback_new (SowPigArena *arena,
                                          SowEntries *entries,
                                          SowSimulation simulation,
                                          SowJob *job,
                                          GError **error);

guint sow_class_feedback_get_length (SowClassFeedback *self);

/* Pupil number @index in the order of the class list, or in that of the ranking. @self owns it. */
const SowFeedback *sow_class_feedback_get (SowClassFeedback *self, guint index);
const SowFeedback *sow_class_feedback_get_ranked (SowClassFeedback *self, guint index);

/* The teacher's summary, which @self owns: a verdict on the class, and the figure "feedback". */
SowReport *sow_class_feedback_get_report (SowClassFeedback *self);

G_END_DECLS
