/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/sow-driver.h"
#include "store/sow-database.h"

G_BEGIN_DECLS

/* Saves whichever game a driver is playing, but no replay, as the current game of its kind. It
 * holds the driver from the moment that a move is recorded until another thread has committed it,
 * so a move is saved before it is shown and the main loop never waits. If saving fails the game
 * goes on, the database's "problem" says why, and all that was missed is saved once it can be.
 *
 * It also passes the renaming of a saved player on to the game. */
#define SOW_TYPE_AUTOSAVE (sow_autosave_get_type ())
G_DECLARE_FINAL_TYPE (SowAutosave, sow_autosave, SOW, AUTOSAVE, GObject)

SowAutosave *sow_autosave_new (SowDriver *driver, SowDatabase *database);

/* Runs the main context until everything has been saved, or has failed to be. Call it before the
 * program ends. */
void sow_autosave_flush (SowAutosave *self);

G_END_DECLS
