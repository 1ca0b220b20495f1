/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Data (see core/sow-data.h) to JSON and back. */

/* These bound the time and memory that any text can cost. The limit on items counts those of a list
 * together with the earlier ones of the lists and objects around it. */
#define SOW_JSON_MAX_DEPTH 32
#define SOW_JSON_MAX_MEMBERS 1000
#define SOW_JSON_MAX_ITEMS 2000000
#define SOW_JSON_MAX_VALUES 8000000

typedef enum
{
  /* Indented, with each list of numbers and each short, flat item of a list on one line. It ends
   * with a newline. */
  SOW_JSON_READABLE,
  /* One line, with no spaces. */
  SOW_JSON_COMPACT,
} SowJsonLayout;

/* Writes @data as JSON, the same in every locale: members in their order, and
 * each real number in the fewest digits that read back exactly. A maybe type's Nothing is null, and
 * so is a number that is not finite. The caller frees the result. */
char *sow_json_write (GVariant *data, SowJsonLayout layout);

/* Reads untrusted UTF-8 JSON as data, and returns a full reference. A list that holds only numbers
 * becomes "ad", any other "av", and null the Nothing of "mv". A fault is a SOW_ERROR. */
GVariant *sow_json_read (const char *text, gsize length, GError **error);

/* Whether two texts say the same, in whatever order their objects have their members. */
gboolean sow_json_equal (const char *a, const char *b);

G_END_DECLS
