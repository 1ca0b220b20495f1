/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "lab/hand-in/sow-hand-in-activity.h"
#include "lab/tournament/sow-simulation.h"
#include "pig/game/sow-pig-arena.h"

G_BEGIN_DECLS

/* Works out a class's feedback, shows it one pupil at a time, and saves it as handouts.
 *
 * Actions: "feedback.previous", "feedback.next", "feedback.save", "feedback.send". */
#define SOW_TYPE_FEEDBACK_DIALOG (sow_feedback_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SowFeedbackDialog, sow_feedback_dialog, SOW, FEEDBACK_DIALOG, AdwWindow)

/* Opens one over @widget's window. It copies @entries and @title, which may be NULL. With a
 * @hand_in, it also offers to send each pupil's feedback to their device. */
void sow_feedback_dialog_open (GtkWidget *widget,
                               const char *title,
                               SowPigArena *arena,
                               SowEntries *entries,
                               SowSimulation simulation,
                               SowHandInActivity *hand_in);

G_END_DECLS
