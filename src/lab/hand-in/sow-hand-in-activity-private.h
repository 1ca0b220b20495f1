/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/hand-in/sow-hand-in-activity.h"

G_BEGIN_DECLS

struct _SowHandInActivity
{
  GObject parent_instance;

  GTimeSpan time_limit;
  GVariant *choices;
  gboolean open;

  /* The class. Its settings have no variant until it is known. */
  char *title;
  SowPigSettings settings;
  guint length;
  /* SowGuestWork items by the folded names of their guests. */
  GHashTable *works;

  /* The Request of every move that is still to be answered. */
  GPtrArray *requests;
  /* Those of them that wait to be put into the class, or NULL. */
  GPtrArray *gathered;
};

void sow_hand_in_activity_list_moves (SowHandInActivity *self,
                                      gboolean has_entry,
                                      GStrvBuilder *moves);
void sow_hand_in_activity_take_move (SowActivity *activity,
                                     const char *name,
                                     GVariant *data,
                                     GTask *task);

/* A move that @old_name has under way counts for @new_name. */
void sow_hand_in_activity_redirect_move (SowHandInActivity *self,
                                         const char *old_name,
                                         const char *new_name);

G_END_DECLS
