/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/session/sow-session.h"
#include "ui/class/sow-class-board.h"

G_BEGIN_DECLS

/* All that the host does: rolling, marking who sat, and taking either back.
 *
 * Property: "narrow", which puts it on two lines. */
#define SOW_TYPE_CLASS_CONTROLS (sow_class_controls_get_type ())
G_DECLARE_FINAL_TYPE (SowClassControls, sow_class_controls, SOW, CLASS_CONTROLS, AdwBin)

/* Takes the host's keys wherever the focus is within @area, and the clicks on @board. */
void sow_class_controls_attach (SowClassControls *self, GtkWidget *area, SowClassBoard *board);

/* The entry for names, which is hidden while there are none to type. */
GtkWidget *sow_class_controls_get_finder (SowClassControls *self);

/* Call this whenever @session shows another game. */
void sow_class_controls_follow (SowClassControls *self, SowSession *session);

G_END_DECLS
