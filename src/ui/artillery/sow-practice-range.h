/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A dialog in which angle, velocity, gravity and wind are tried against the predicted path. */
#define SOW_TYPE_PRACTICE_RANGE (sow_practice_range_get_type ())
G_DECLARE_FINAL_TYPE (SowPracticeRange, sow_practice_range, SOW, PRACTICE_RANGE, AdwWindow)

/* The dialog is destroyed when it is closed. */
GtkWindow *sow_practice_range_new (void);

G_END_DECLS
