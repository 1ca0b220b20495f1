/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/class/sow-class-board.h"

G_BEGIN_DECLS

/* The entry in which the host types a pupil's first letters. It shows on the board who is meant,
 * and Up and Down choose among several. A real entry is what lets input methods work.
 *
 * Signal: "chosen" (guint seat), when Enter is pressed. */
#define SOW_TYPE_CLASS_FINDER (sow_class_finder_get_type ())
G_DECLARE_FINAL_TYPE (SowClassFinder, sow_class_finder, SOW, CLASS_FINDER, GtkEntry)

/* Looks for names in @game from now on, and keeps references to it and to @board. */
void sow_class_finder_follow (SowClassFinder *self, SowClassGame *game, SowClassBoard *board);

/* Whether a name has been begun, so that Space and digits belong to it. */
gboolean sow_class_finder_is_typing (SowClassFinder *self);

G_END_DECLS
