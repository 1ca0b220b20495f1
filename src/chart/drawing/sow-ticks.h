/* SPDX-License-Identifier: MIT */

#pragma once

#include "chart/drawing/sow-axis.h"
#include "chart/drawing/sow-scale.h"

G_BEGIN_DECLS

/* Evenly spaced round values along an axis. On a logarithmic one they are powers of ten, and
 * @first and @step count in exponents. */
typedef struct
{
  const SowAxis *axis;
  SowRange range;
  double first;
  double step;
  guint length;
} SowTicks;

/* Divides the axis into about @max_steps or fewer. With @round_ends, an axis that fits its @data
 * is widened to begin and end on a tick. */
SowTicks sow_ticks_choose (const SowAxis *axis,
                           SowRange data,
                           guint max_steps,
                           gboolean round_ends);

double sow_ticks_get_value (const SowTicks *self, guint index);

/* The caller frees the result. */
char *sow_ticks_format (const SowTicks *self, guint index);

G_END_DECLS
