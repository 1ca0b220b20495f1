/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/session/sow-storage.h"

G_BEGIN_DECLS

/* The part of a session that saves its games, on another thread and in the order in which they were
 * played. A save that fails is tried again with the next one, so nothing is missed for good.
 *
 * Signal: "progressed", whenever the answer of sow_autosave_is_awaited() may have changed. */
#define SOW_TYPE_AUTOSAVE (sow_autosave_get_type ())
G_DECLARE_FINAL_TYPE (SowAutosave, sow_autosave, SOW, AUTOSAVE, GObject)

/* With @current, each game becomes the current one of its kind. */
SowAutosave *sow_autosave_new (SowStorage *storage, gboolean current);

/* Turns to another game, and saves it. */
void sow_autosave_follow (SowAutosave *self, SowRecord *record);

/* Goes on with @record, a beginning of the game that it follows, and unsaves the rest. */
void sow_autosave_take_back (SowAutosave *self, SowRecord *record);

/* Saves what has changed in the game that it follows. */
void sow_autosave_save (SowAutosave *self);

/* The same after a player's name has changed. */
void sow_autosave_rename (SowAutosave *self);

/* Returns TRUE through @task once all that has changed so far is saved, or why it is not. */
void sow_autosave_await (SowAutosave *self, GTask *task);

/* Whether a move is on its way to the disk, and should wait to be shown until it is there. Nothing
 * waits for a disk that fails or is very slow. */
gboolean sow_autosave_is_awaited (SowAutosave *self);

/* Runs the main context until all has been saved, or has failed to be. */
gboolean sow_autosave_flush (SowAutosave *self, GError **error);

/* The id under which the game that it follows was last saved, or NULL. It owns the result. */
const char *sow_autosave_get_id (SowAutosave *self);

G_END_DECLS
