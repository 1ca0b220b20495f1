/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A shower of confetti, to lay over a winner's moment. */
#define SOW_TYPE_CONFETTI (sow_confetti_get_type ())
G_DECLARE_FINAL_TYPE (SowConfetti, sow_confetti, SOW, CONFETTI, GtkDrawingArea)

/* It falls for a few seconds, unless the desktop has switched animations off. */
void sow_confetti_throw (SowConfetti *self);

G_END_DECLS
