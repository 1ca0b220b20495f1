/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/sow-art.h"

G_BEGIN_DECLS

/* Shows one of the SVG resources, sharp at any size and scale. It is decoration, which screen
 * readers skip. Size it with "content-width" and "content-height".
 *
 * Properties: "art", a name for sow_art_render(); "color", a player's colour or SOW_NO_COLOR. */
#define SOW_TYPE_ART_VIEW (sow_art_view_get_type ())
G_DECLARE_FINAL_TYPE (SowArtView, sow_art_view, SOW, ART_VIEW, GtkDrawingArea)

GtkWidget *sow_art_view_new (const char *art, int width, int height);

G_END_DECLS
