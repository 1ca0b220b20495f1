/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One row of the help dialog: a picture, as sow_art_view_new() names it, with a title and a
 * paragraph. The texts are marked with N_(). */
typedef struct
{
  const char *art;
  const char *title;
  const char *text;
} SowHelpStep;

/* Each list ends with a step that has no art. */
extern const SowHelpStep sow_help_pig[];
extern const SowHelpStep sow_help_artillery[];
extern const SowHelpStep sow_help_lab[];
extern const SowHelpStep sow_help_class[];
extern const SowHelpStep sow_help_room[];

G_END_DECLS
