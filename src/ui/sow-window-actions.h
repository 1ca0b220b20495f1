/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/sow-window.h"

G_BEGIN_DECLS

/* Adds the actions that sow-window.h lists. */
void sow_window_add_actions (SowWindow *self, AdwViewStack *stack);

G_END_DECLS
