/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "room/http/sow-allowance.h"

gboolean
sow_allowance_remains (const SowAllowance *self, guint per_second, guint burst)
{
  return self->full_at - g_get_monotonic_time () <= (burst - 1) * (G_TIME_SPAN_SECOND / per_second);
}

gboolean
sow_allowance_spend (SowAllowance *self, guint per_second, guint burst)
{
  gint64 now = g_get_monotonic_time ();

  if (!sow_allowance_remains (self, per_second, burst))
    return FALSE;

  self->full_at = MAX (self->full_at, now) + G_TIME_SPAN_SECOND / per_second;

  return TRUE;
}
