/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-record.h"
#include "lab/sow-report.h"

G_BEGIN_DECLS

/* One player's games, added up. It belongs to one thread at a time. */
typedef struct _SowCareer SowCareer;

SowCareer *sow_career_new (void);
void sow_career_free (SowCareer *self);

/* Adds a game in which the player had @seat, last @played at that many seconds since 1970. Add the
 * oldest first. It may have to solve Pig, which takes seconds for a high goal. It fails, and adds
 * nothing, if the record is illegal or if it is cancelled. */
gboolean sow_career_add_game (SowCareer *self,
                              SowRecord *record,
                              guint seat,
                              gint64 played,
                              GCancellable *cancellable,
                              GError **error);

/* A new report. Its figures are "games", with a row for each kind, and "opponents", the most often
 * met first; both count finished games only. Charts follow where there is anything to show:
 * "decisions", "accuracy", and the faces of "dice", "coin", "real_dice" and "real_coin". */
SowReport *sow_career_to_report (SowCareer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowCareer, sow_career_free)

G_END_DECLS
