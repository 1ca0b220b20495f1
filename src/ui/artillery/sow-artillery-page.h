/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define SOW_TYPE_ARTILLERY_PAGE (sow_artillery_page_get_type ())
G_DECLARE_FINAL_TYPE (SowArtilleryPage, sow_artillery_page, SOW, ARTILLERY_PAGE, AdwBin)

G_END_DECLS
