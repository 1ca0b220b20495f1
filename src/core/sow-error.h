/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The domain of everything that is the input's fault. The command line exits with 2 for it. */
#define SOW_ERROR (sow_error_quark ())

typedef enum
{
  SOW_ERROR_INVALID,
  SOW_ERROR_ILLEGAL_MOVE,
  SOW_ERROR_TOO_NEW,
} SowError;

GQuark sow_error_quark (void);

/* Sets a SOW_ERROR_INVALID and returns FALSE, so that a check is one statement. */
gboolean sow_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for SOW_ERROR_ILLEGAL_MOVE. */
gboolean sow_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
