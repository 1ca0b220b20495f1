/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-move.h"
#include "artillery/weapons/sow-firing.h"

G_BEGIN_DECLS

/* Twenty seconds of flight. */
#define SOW_MAX_PATH_POINTS 401

/* The points of a shell's path, SOW_PATH_STRIDE steps apart, and the point at which it ended. */
typedef struct
{
  SowPoint points[SOW_MAX_PATH_POINTS];
  guint n_points;
} SowPath;

/* A move with what came of it, as a record has it. The record is believed over today's physics:
 * that is what keeps an old game's course when a weapon changes. */
typedef struct
{
  SowPosition before;
  SowMove move;
  /* Only a shot has these two. */
  SowOutcome outcome;
  SowPath path;
  SowPosition after;
} SowEvent;

/* Works out a legal @move, and adds it and all that comes of it to the data @object. */
void sow_event_write (const SowPosition *before,
                      const SowMove *move,
                      SowRandom *random,
                      GVariantBuilder *object);

/* Reads untrusted @data, and refuses an event that cannot follow @before under any physics. */
gboolean sow_event_read (SowEvent *self, const SowPosition *before, GVariant *data, GError **error);

/* Says what it did, in translated sentences that the caller frees. */
char *sow_event_describe (const SowEvent *self, GListModel *players);

/* Says what a shot did in words that stay true after later shots, so it gives the health that
 * tanks lost and not what they have left. The caller frees it. */
char *sow_event_summarize (const SowEvent *self, GListModel *players);

/* The health that the tank at @seat lost or, in a draft, the points that were scored against it. */
int sow_event_get_loss (const SowEvent *self, guint seat);

/* Whether sudden death took health from every tank as this turn ended. */
gboolean sow_event_has_sudden_death (const SowEvent *self);

/* By how much a shot went beyond the opponent that it came down nearest to. Short is negative. */
int sow_event_get_miss (const SowEvent *self);

/* Whether a shot left every tank as it was. */
gboolean sow_event_is_plain_miss (const SowEvent *self);

G_END_DECLS
