/* SPDX-License-Identifier: MIT */

#pragma once

#include "artillery/match/sow-position.h"
#include "ui/artillery/drawing/sow-camera.h"

G_BEGIN_DECLS

/* The still layer of a stage: sky, ground and sides, by day in the light style and by night in the
 * dark one. It is kept as finished tiles, and a crater repaints only those that it touches. */
#define SOW_TYPE_SCENERY (sow_scenery_get_type ())
G_DECLARE_FINAL_TYPE (SowScenery, sow_scenery, SOW, SCENERY, GtkWidget)

/* A floating reference. It shows nothing until it is reset. */
GtkWidget *sow_scenery_new (void);

/* Paints everything again, as @camera sees it. */
void sow_scenery_set_camera (SowScenery *self, const SowCamera *camera);

/* Shows another ground. It keeps its cover and props wherever it is still as in @original. */
void sow_scenery_reset (SowScenery *self, const SowPosition *position, const SowTerrain *original);

/* Shows what has become of the same ground. */
void sow_scenery_reshape (SowScenery *self, const SowTerrain *terrain);

/* Leaves soot on the ground around @place, until the next reset. */
void sow_scenery_scorch (SowScenery *self, SowPoint place, double radius);

G_END_DECLS
