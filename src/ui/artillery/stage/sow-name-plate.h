/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "artillery/world/sow-world.h"

G_BEGIN_DECLS

/* The name, team and health under a tank. */
#define SOW_TYPE_NAME_PLATE (sow_name_plate_get_type ())
G_DECLARE_FINAL_TYPE (SowNamePlate, sow_name_plate, SOW, NAME_PLATE, GtkBox)

/* A floating reference. The plate follows changes to the name of @player. */
GtkWidget *sow_name_plate_new (SowPlayer *player);

/* Shows the tank at @seat. */
void sow_name_plate_update (SowNamePlate *self, const SowPosition *position, guint seat);

G_END_DECLS
