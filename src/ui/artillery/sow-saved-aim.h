/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* Keeps a person's aim and weapon from one launch to the next. They are not in the record until
 * the shot is fired, so they go into the settings, with the game and the turn that they belong to.
 * A zeroed one follows no world. */
typedef struct
{
  SowWorld *world;
  gboolean restored;
  /* The aim that has yet to be written, and the timeout that will write it. */
  GVariant *unsaved;
  guint timeout_id;
} SowSavedAim;

/* Saves what is left to save of the last world. Then it gives @world the aim that was saved for
 * its current turn, if any, and saves each change from now on. @world may be NULL. */
void sow_saved_aim_follow (SowSavedAim *self, SowWorld *world);

G_END_DECLS
