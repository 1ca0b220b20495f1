/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "room/sow-room.h"

G_BEGIN_DECLS

/* The Lab: a choice of study, its settings, and its answer, which follows every change.
 *
 * Actions: "lab.run", "lab.cancel", "lab.run-again" (with a new seed) and "lab.settings". */
#define SOW_TYPE_LAB_PAGE (sow_lab_page_get_type ())
G_DECLARE_FINAL_TYPE (SowLabPage, sow_lab_page, SOW, LAB_PAGE, AdwBin)

/* Handing in strategies to the open class, which goes on whichever study is shown. The page owns
 * it. */
SowActivity *sow_lab_page_get_activity (SowLabPage *self);

/* Has the guests of @room take part in that, and shows who has handed in. NULL is for when the room
 * has closed. */
void sow_lab_page_set_room (SowLabPage *self, SowRoom *room);

G_END_DECLS
