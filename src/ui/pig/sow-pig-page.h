/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SOW_TYPE_PIG_PAGE (sow_pig_page_get_type ())
G_DECLARE_FINAL_TYPE (SowPigPage, sow_pig_page, SOW, PIG_PAGE, AdwBin)

G_END_DECLS
