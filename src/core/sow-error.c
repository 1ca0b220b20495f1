/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/sow-error.h"

GQuark
sow_error_quark (void)
{
  return g_quark_from_static_string ("sow-error-quark");
}

gboolean
sow_fail (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (SOW_ERROR, SOW_ERROR_INVALID, format, args));
  va_end (args);

  return FALSE;
}

gboolean
sow_refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (SOW_ERROR, SOW_ERROR_ILLEGAL_MOVE, format, args));
  va_end (args);

  return FALSE;
}
