/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Something that people take part in from devices of their own: a game, or handing in strategies.
 * It shows each of them a view and judges their moves, both as data (see sow-data.h), so that a
 * room can carry it without knowing what it is. It knows people by name alone, in any letter case.
 *
 * Signal: "changed" (gboolean new_position), when any view may have changed. With @new_position, a
 * move that was chosen before is late. */
#define SOW_TYPE_ACTIVITY (sow_activity_get_type ())
G_DECLARE_INTERFACE (SowActivity, sow_activity, SOW, ACTIVITY, GObject)

struct _SowActivityInterface
{
  GTypeInterface parent_iface;

  /* Adds what @name is shown to the object @view, beginning with "kind", and the names of the moves
   * that they may make now to @moves. If they have no part in it, it adds nothing and is FALSE. */
  gboolean (*write_view) (SowActivity *self,
                          const char *name,
                          GVariantBuilder *view,
                          GStrvBuilder *moves);

  /* Judges the untrusted object @move, and takes a reference to @task if it needs one. It returns
   * through @task only once the move is saved: an object of data for the device, or NULL. A refusal
   * is a SOW_ERROR, and any other error says that the move could not be saved. */
  void (*move) (SowActivity *self, const char *name, GVariant *move, GTask *task);

  /* The rest are optional. */

  /* Gives what belongs to @old_name to @new_name, a fit name that no other person in the room has.
   */
  gboolean (*rename) (SowActivity *self,
                      const char *old_name,
                      const char *new_name,
                      GError **error);

  /* The names of the people who have seats, as a new list. */
  GStrv (*list_seats) (SowActivity *self);

  /* Whether a computer plays for the person in the seat @name. */
  gboolean (*get_stand_in) (SowActivity *self, const char *name);
  void (*set_stand_in) (SowActivity *self, const char *name, gboolean stand_in);
};

/* For those that implement it. */
void sow_activity_emit_changed (SowActivity *self, gboolean new_position);

G_END_DECLS
