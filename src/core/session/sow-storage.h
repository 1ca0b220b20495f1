/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/game/sow-record.h"

G_BEGIN_DECLS

/* How far one game is known to be stored. It starts as zeroes and is handed to each save of that
 * game, which it spares from comparing all the earlier events again. */
typedef struct
{
  /* The id under which it is stored, which is not the record's if that took another course. */
  char *id;
  /* The events that are stored, and how many of the last of those have been taken back since. */
  guint n_events;
  guint n_taken_back;
  /* Whether a player has been given another name since. */
  gboolean renamed;
} SowBookmark;

/* Where a session keeps its games. The session calls it from other threads.
 *
 * Signals, in the main context:
 *   emptied         ()  all that was stored has gone, and a game in play should be saved again
 *   player-renamed  (const char *old_name, const char *new_name)
 */
#define SOW_TYPE_STORAGE (sow_storage_get_type ())
G_DECLARE_INTERFACE (SowStorage, sow_storage, SOW, STORAGE, GObject)

struct _SowStorageInterface
{
  GTypeInterface parent_iface;

  /* Stores what is new in @record, and moves @bookmark on. With @current, it becomes the game that
   * load_current() gives for its kind. */
  gboolean (*save) (SowStorage *self,
                    SowRecord *record,
                    gboolean current,
                    SowBookmark *bookmark,
                    GError **error);

  /* Returns a new record, or NULL without setting @error if there is none. */
  SowRecord *(*load_current) (SowStorage *self, const char *kind, GError **error);
};

G_END_DECLS
