/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/report/sow-format.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_SHOWN_P_VALUE 0.0001

static char *
format_percent (const char *prefix, double percent, int decimals)
{
  g_autofree char *number = g_strdup_printf ("%s%.*f", prefix, decimals, percent);

  /* Translators: a percentage, such as "53.06%". */
  return g_strdup_printf (_ ("%s%%"), number);
}

int
sow_format_decimals_for (guint64 games)
{
  return MAX (SOW_USUAL_DECIMALS, (int) ceil (log10 (MAX (games, 1)) / 2) - 1);
}

char *
sow_format_count (guint64 count)
{
  return g_strdup_printf ("%'" G_GUINT64_FORMAT, count);
}

char *
sow_format_percent (double chance, int decimals)
{
  double step = pow (10, -decimals);
  double percent = 100 * chance;

  if (chance > 0 && percent < step / 2)
    return format_percent ("<", step, decimals);
  if (chance < 1 && percent >= 100 - step / 2)
    return format_percent (">", 100 - step, decimals);

  return format_percent ("", percent, decimals);
}

char *
sow_format_change (double change, int decimals)
{
  double size = 100 * fabs (change);
  const char *sign = change < 0 ? "−" : "+";

  return format_percent (size < pow (10, -decimals) / 2 ? "" : sign, size, decimals);
}

char *
sow_format_p_value (double p_value)
{
  if (p_value < SMALLEST_SHOWN_P_VALUE)
    return g_strdup_printf ("<%.4f", SMALLEST_SHOWN_P_VALUE);

  return g_strdup_printf ("%.4f", p_value);
}

char *
sow_format_time_left (double seconds)
{
  guint count;

  if (seconds < 0)
    return NULL;

  if (seconds < 90)
    {
      count = MAX (ceil (seconds), 1);
      return g_strdup_printf (ngettext ("About %u second left", "About %u seconds left", count),
                              count);
    }
  if (seconds < 90 * 60)
    {
      count = round (seconds / 60);
      return g_strdup_printf (ngettext ("About %u minute left", "About %u minutes left", count),
                              count);
    }

  count = round (seconds / 3600);
  return g_strdup_printf (ngettext ("About %u hour left", "About %u hours left", count), count);
}

gulong
sow_format_plural (guint64 count)
{
  /* No language's plural looks at more than the last six digits, so the rest can be dropped. */
  return count <= G_MAXINT32 ? count : count % 1000000 + 1000000;
}
