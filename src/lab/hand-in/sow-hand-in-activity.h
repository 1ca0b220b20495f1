/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-activity.h"
#include "lab/handouts/sow-class-feedback.h"

G_BEGIN_DECLS

/* How long a device may wait for a rule to be checked. */
#define SOW_HAND_IN_TIME_LIMIT G_TIME_SPAN_SECOND

/* An entry that a guest of a room has handed in. The rest of a class is the teacher's, and guests
 * can neither read nor replace those, whatever they are called. */
typedef struct
{
  const char *guest;
  const char *text;
} SowGuestEntry;

/* The activity "hand-in": guests try out Pig strategies, hand one in, and later read their own
 * feedback. Its owner keeps the class, and says what is in it after every change.
 *
 * The moves are "check" and "hand-in", both with a "text". A guest has one under way at most.
 *
 * Property: "open", whether strategies are taken. They can be checked either way.
 *
 * Signals, which the owner must handle:
 *   received  (const char *guest, const char *text) to put into the class, in place of the guest's
 *             entry. Those that arrive together come in a row, with one "save" after them.
 *   renamed   (const char *old_guest, const char *new_guest) for a guest who has an entry
 *   save      (GTask *task), to return a boolean through once the class is on disk
 */
#define SOW_TYPE_HAND_IN_ACTIVITY (sow_hand_in_activity_get_type ())
G_DECLARE_FINAL_TYPE (SowHandInActivity, sow_hand_in_activity, SOW, HAND_IN_ACTIVITY, GObject)

/* Guests have no part in it until it is first told of a class. */
SowHandInActivity *sow_hand_in_activity_new (GTimeSpan time_limit);

/* Says how the class stands. It has @length entries in all, of which the SowGuestEntry items of
 * @entries are guests'. @title may be NULL. */
void sow_hand_in_activity_set_class (SowHandInActivity *self,
                                     const char *title,
                                     const SowPigSettings *settings,
                                     GArray *entries,
                                     guint length);

gboolean sow_hand_in_activity_has_entry (SowHandInActivity *self, const char *guest);

/* For when another class is opened: forgets the entries and feedback, and takes strategies again.
 */
void sow_hand_in_activity_start_over (SowHandInActivity *self);

/* Gives each guest their own part of the @feedback on @entries, and returns how many got one. It
 * lasts as long as their entry, and names nobody else. */
guint sow_hand_in_activity_send_feedback (SowHandInActivity *self,
                                          SowClassFeedback *feedback,
                                          SowEntries *entries);

G_END_DECLS
