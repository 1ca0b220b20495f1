/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/game/sow-pig-game.h"

G_BEGIN_DECLS

/* A button for each face, to say what real dice show.
 *
 * Signal: "entered" (const guint8 *faces, guint n_faces), once every die has been given. */
#define SOW_TYPE_FACE_BUTTONS (sow_face_buttons_get_type ())
G_DECLARE_FINAL_TYPE (SowFaceButtons, sow_face_buttons, SOW, FACE_BUTTONS, GtkBox)

/* Offers the faces of @variant, or none if that is NULL. */
void sow_face_buttons_set_variant (SowFaceButtons *self, const SowPigVariant *variant);

/* As if the button for @face had been pressed, if there is one. */
void sow_face_buttons_enter (SowFaceButtons *self, guint face);

/* Takes back a first die that is waiting for the second, and returns whether there was one. */
gboolean sow_face_buttons_forget (SowFaceButtons *self);

G_END_DECLS
