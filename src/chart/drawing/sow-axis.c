/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/drawing/sow-axis.h"

#include <glib/gi18n.h>
#include <math.h>

#define USUAL_DECIMALS 2
#define MAX_DECIMALS 6

char *
sow_unit_format (SowUnit unit, double value, int decimals)
{
  double shown = unit == SOW_UNIT_PERCENT ? 100 * value : value;
  g_autofree char *digits = NULL;
  g_autofree char *number = NULL;

  if (unit == SOW_UNIT_COUNT && shown == round (shown))
    decimals = 0;

  digits = g_strdup_printf ("%'.*f", decimals, fabs (shown));
  number = g_strconcat (shown <= -0.5 * pow (10, -decimals) ? "−" : "", digits, NULL);
  if (unit != SOW_UNIT_PERCENT)
    return g_steal_pointer (&number);

  /* Translators: a number followed by the percent sign. */
  return g_strdup_printf (_ ("%s%%"), number);
}

int
sow_unit_get_decimals (SowUnit unit, double low, double high)
{
  double width = (high - low) * (unit == SOW_UNIT_PERCENT ? 100 : 1);

  if (!(width > 0))
    return USUAL_DECIMALS;

  return (int) CLAMP (1 - floor (log10 (width)), USUAL_DECIMALS, MAX_DECIMALS);
}
