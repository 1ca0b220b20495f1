/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/handouts/sow-class-feedback.h"

G_BEGIN_DECLS

/* One guest's entry and the feedback on it, kept ready for their view, which is written at every
 * change in the class. */
typedef struct _SowGuestWork SowGuestWork;

SowGuestWork *sow_guest_work_new (void);
void sow_guest_work_free (SowGuestWork *self);

/* The entry as it was typed. It must be set before the work is written. */
void sow_guest_work_set_text (SowGuestWork *self, const char *text);

/* Copies the feedback for pupil number @index. */
void sow_guest_work_set_feedback (SowGuestWork *self, SowClassFeedback *feedback, guint index);

/* Adds "entry", with "text" and, unless that is wrong, "words". Once there is feedback it adds
 * "feedback", with "place", "of" and "notes", and "changed", whether the entry is another rule by
 * now. */
void sow_guest_work_write (const SowGuestWork *self, GVariantBuilder *view);

G_END_DECLS
