/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/artillery/stage/sow-stage.h"

G_BEGIN_DECLS

/* All that is written around a world's tanks: their plates, the mark on whose turn it is, the
 * health that they lose or gain, and what they say.
 *
 * Figures and lines stay until the next shot, so that slow readers have time and no frames are
 * needed to fade them. */
#define SOW_TYPE_TAGS (sow_tags_get_type ())
G_DECLARE_FINAL_TYPE (SowTags, sow_tags, SOW, TAGS, GObject)

/* Adds them to the scene that @stage has of @world, and follows the world. The caller owns the
 * result, and must drop it before the scene changes. */
SowTags *sow_tags_new (SowStage *stage, SowWorld *world);

/* Shows the position's names, health and turn. */
void sow_tags_update (SowTags *self);

/* Follows the tanks, after @seconds of game time or SOW_ALL_THE_REST. */
void sow_tags_move (SowTags *self, double seconds);

G_END_DECLS
