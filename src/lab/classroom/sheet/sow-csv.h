/* SPDX-License-Identifier: MIT */

#pragma once

#include "lab/classroom/sheet/sow-sheet.h"

G_BEGIN_DECLS

/* Reading what spreadsheets save or copy as text. */

/* The encoding to take when none is given, as iconv names it. A name that begins with "UTF" is
 * sure. Any other is a guess, of which the user should be told. */
const char *sow_csv_find_encoding (GBytes *bytes);

/* Converts a file to a new UTF-8 string, and refuses what is not text in @encoding. */
char *sow_csv_decode (GBytes *bytes, const char *encoding, GError **error);

/* Splits UTF-8 @text into a new sheet. */
SowSheet *sow_csv_split (const char *text, char separator);

G_END_DECLS
