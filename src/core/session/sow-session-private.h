/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-autosave.h"
#include "core/session/sow-session.h"

G_BEGIN_DECLS

/* sow-session.c runs the game that is on show, and sow-session-games.c chooses which that is. */
struct _SowSession
{
  GObject parent_instance;

  SowSessionFlags flags;
  /* Both are NULL if nothing is saved. */
  SowStorage *storage;
  SowAutosave *autosave;

  /* The game that is being played, and the one on show. They differ in a replay. */
  SowGame *live_game;
  SowGame *game;
  SowRecord *script;
  /* Set while the unfinished game is being looked for, and @live_game stands in for it. */
  GCancellable *resuming;

  double speed;
  double pace;
  gboolean skipping;
  gboolean paused;
  gboolean hidden;
  /* One event of a paused replay is playing out. */
  gboolean stepping;

  gboolean moving;
  gboolean listening;
  gint64 last_frame_time;

  /* A computer moves once both its pause and its thinking are done. */
  guint pause_id;
  GCancellable *thinking;
  GVariant *chosen_move;
};

/* Puts @game on show, as a position of @script if that is not NULL. */
void sow_session_show (SowSession *self, SowGame *game, SowRecord *script, gboolean paused);

/* Stops looking for an unfinished game, if it was, and takes up the one that stood in for it. */
void sow_session_stop_resuming (SowSession *self);

void sow_session_emit_failed (SowSession *self, const GError *error);

G_END_DECLS
