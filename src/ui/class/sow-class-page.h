/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/common/game/sow-game-page.h"

G_BEGIN_DECLS

/* The page of the whole-class game, which is made for a projector. */
#define SOW_TYPE_CLASS_PAGE (sow_class_page_get_type ())
G_DECLARE_FINAL_TYPE (SowClassPage, sow_class_page, SOW, CLASS_PAGE, SowGamePage)

G_END_DECLS
