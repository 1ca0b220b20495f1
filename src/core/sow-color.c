/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-color.h"

#include <glib/gi18n.h>

static const char *const ids[SOW_N_COLORS + 1] = {
  "blue", "orange", "green", "purple", "yellow", "red", "teal", "brown", NULL,
};

/* Ordered so that the first few are the easiest to tell apart. */
static const struct
{
  const char *title;
  guint32 rgb;
} colors[SOW_N_COLORS] = {
  { N_ ("Blue"), 0x3584e4 },   { N_ ("Orange"), 0xff7800 }, { N_ ("Green"), 0x2ec27e },
  { N_ ("Purple"), 0xc061cb }, { N_ ("Yellow"), 0xf5c211 }, { N_ ("Red"), 0xe01b24 },
  { N_ ("Teal"), 0x22b5c9 },   { N_ ("Brown"), 0xb5835a },
};

const char *const *
sow_color_get_ids (void)
{
  return ids;
}

const char *
sow_color_get_title (guint color)
{
  g_return_val_if_fail (color < SOW_N_COLORS, NULL);

  return _ (colors[color].title);
}

guint32
sow_color_get_rgb (guint color)
{
  g_return_val_if_fail (color < SOW_N_COLORS, 0);

  return colors[color].rgb;
}
