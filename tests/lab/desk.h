/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/hand-in/sow-hand-in-activity.h"

G_BEGIN_DECLS

/* Stands in for the Lab behind a SowHandInActivity: the class 7b in memory, which plays to 30. With
 * a
 * @slow_disk, the test itself answers through @save. */
typedef struct
{
  SowHandInActivity *hand_in;
  SowPigSettings settings;
  GArray *entries;
  guint n_benchmarks;
  gboolean slow_disk;
  GTask *save;
} Desk;

/* For a zeroed @desk. */
void desk_init (Desk *desk, GTimeSpan time_limit);
void desk_clear (Desk *desk);

/* Tells the activity of a change that the test has made. */
void desk_tell (Desk *desk);

/* Ranks the guests together with an entry of the teacher's, which is called Ann and plays
 * perfectly. It returns how many got feedback. */
guint desk_send_feedback (Desk *desk);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, desk_clear)

G_END_DECLS
