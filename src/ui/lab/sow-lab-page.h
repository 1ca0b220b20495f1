/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The Lab: a choice of study, its settings, and its answer, which follows every change.
 *
 * Actions: "lab.run", "lab.cancel", "lab.run-again" (with a new seed) and "lab.settings". */
#define SOW_TYPE_LAB_PAGE (sow_lab_page_get_type ())
G_DECLARE_FINAL_TYPE (SowLabPage, sow_lab_page, SOW, LAB_PAGE, AdwBin)

G_END_DECLS
