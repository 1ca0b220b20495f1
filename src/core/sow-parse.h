/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* These read what people type, the same way in every locale. On failure the error names @what,
 * such as "--goal", says what is allowed, and @value is left alone. */

/* Digits may be grouped with underscores, and a power of ten may follow: 1_000_000 or 1e6. */
gboolean sow_parse_int (const char *text,
                        const char *what,
                        gint64 min,
                        gint64 max,
                        gint64 *value,
                        GError **error);

gboolean sow_parse_double (const char *text,
                           const char *what,
                           double min,
                           double max,
                           double *value,
                           GError **error);

/* Finds @text, in any letter case, in the NULL-terminated @choices. */
gboolean sow_parse_choice (const char *text,
                           const char *what,
                           const char *const *choices,
                           guint *value,
                           GError **error);

G_END_DECLS
