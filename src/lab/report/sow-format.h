/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Figures as people read them, in their locale. The caller frees each result. */

/* The decimals of a percentage, unless a great many games call for more. */
#define SOW_USUAL_DECIMALS 2

/* Enough decimals to tell the ends of an interval apart after @games games. */
int sow_format_decimals_for (guint64 games);

char *sow_format_count (guint64 count);

/* A chance that is not quite 0 or 1 is never rounded to it: that reads "<0.01%" or ">99.99%". */
char *sow_format_percent (double chance, int decimals);

/* A change in a chance, with its sign, such as "+3.10%". */
char *sow_format_change (double change, int decimals);

char *sow_format_p_value (double p_value);

/* Such as "About 5 seconds left", or NULL if @seconds is negative. */
char *sow_format_time_left (double seconds);

/* What to give ngettext() for a count that may not fit its argument. */
gulong sow_format_plural (guint64 count);

G_END_DECLS
