/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* This many buttons leave room for one more beside them in the narrowest window. */
#define SOW_FACE_BUTTONS_COLUMNS 7

/* A button for each face, to say what real dice show.
 *
 * Signal: "entered" (const guint8 *faces, guint n_faces), once every die has been given. */
#define SOW_TYPE_FACE_BUTTONS (sow_face_buttons_get_type ())
G_DECLARE_FINAL_TYPE (SowFaceButtons, sow_face_buttons, SOW, FACE_BUTTONS, GtkBox)

/* Offers the faces of @variant, or none if that is NULL. */
void sow_face_buttons_set_variant (SowFaceButtons *self, const SowPigVariant *variant);

/* Takes a typed @digit. One that could be the start of a higher face waits for the next. */
void sow_face_buttons_type (SowFaceButtons *self, guint digit);

/* Enters a digit that is waiting as a face by itself, and returns whether there was one. */
gboolean sow_face_buttons_finish_typing (SowFaceButtons *self);

/* Takes back a waiting digit, or a first die that is waiting for the second, and returns whether
 * there was one. */
gboolean sow_face_buttons_forget (SowFaceButtons *self);

G_END_DECLS
