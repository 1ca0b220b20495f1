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
sow_refuse (GError **error, SowError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (SOW_ERROR, code, format, args));
  va_end (args);

  return FALSE;
}

const char *
sow_error_get_name (SowError code)
{
  static const char *const names[] = {
    [SOW_ERROR_INVALID] = "invalid",           [SOW_ERROR_TOO_NEW] = "too-new",
    [SOW_ERROR_GAME_OVER] = "game-over",       [SOW_ERROR_BUSY] = "busy",
    [SOW_ERROR_OUT_OF_TURN] = "out-of-turn",   [SOW_ERROR_NOT_LISTENING] = "not-listening",
    [SOW_ERROR_ILLEGAL_MOVE] = "illegal-move", [SOW_ERROR_TOO_SLOW] = "too-slow",
  };

  return names[code];
}
