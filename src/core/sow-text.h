/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Helpers for text that users have typed. The caller frees each string that is returned. */

/* Copies @text as valid UTF-8 with control characters replaced, so that it is one harmless line
 * on a terminal. */
char *sow_text_printable (const char *text);

/* Whether valid @text holds one of the 66 code points, such as U+FFFE, that Unicode keeps for
 * programs' own use. New names may not, but stored ones may, so they count as printable. */
gboolean sow_text_has_noncharacter (const char *text);

/* Whether a spreadsheet could run valid @text as a formula. That is so if, spaces aside, it begins
 * with =, +, - or @, or with another form of one of them, such as the full-width ＝. */
gboolean sow_text_looks_like_formula (const char *text);

/* Copies users' @text for a message: printable, cut short if long, and in quotation marks. */
char *sow_text_quote (const char *text);

/* Joins a NULL-terminated list as "a, b or c". */
char *sow_text_join_choices (const char *const *choices);

/* The cells of a terminal that @c takes up, coming after @previous, which is 0 for the first. */
guint sow_text_get_character_width (gunichar c, gunichar previous);

/* Copies valid @text with the full-width forms of East Asian keyboards as ASCII, one for one. */
char *sow_text_narrow (const char *text);

/* A key that is equal for texts which differ only in letter case or Unicode composition. */
char *sow_text_fold (const char *text);

/* Whether two texts have the same key, and so are one name. */
gboolean sow_text_alike (const char *a, const char *b);

/* Compares two names in the order of the user's language, whatever their letter case. */
int sow_text_collate (const char *a, const char *b);

G_END_DECLS
