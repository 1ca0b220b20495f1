/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What an axis measures, which decides how its values are written. */
typedef enum
{
  SOW_UNIT_NUMBER,
  /* Ticks fall on whole numbers only. */
  SOW_UNIT_COUNT,
  /* 0.5 reads as 50%. */
  SOW_UNIT_PERCENT,
} SowUnit;

/* How a chart measures one direction. Charts copy it, so a compound literal will do. */
typedef struct
{
  const char *title;
  SowUnit unit;
  /* For positive values only. */
  gboolean logarithmic;
  /* With @min below @max the axis has that range, and data beyond it is clipped. Otherwise it
   * fits the data. */
  double min;
  double max;
} SowAxis;

/* @value as people read it, with a percentage or a real number to @decimals. The caller frees it.
 */
char *sow_unit_format (SowUnit unit, double value, int decimals);

/* Enough decimals to tell the ends of an interval apart, and never fewer than two. */
int sow_unit_get_decimals (SowUnit unit, double low, double high);

G_END_DECLS
