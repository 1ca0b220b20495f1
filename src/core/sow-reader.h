/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads an object of untrusted data (see sow-data.h). The first fault is kept for
 * sow_reader_finish(), and a failed read returns the lowest value allowed, so that a caller reads
 * every member in turn and checks once:
 *
 *   g_auto (SowReader) reader = sow_reader_open (settings);
 *   goal = sow_reader_int (&reader, "goal", 2, 1000);
 *   return sow_reader_finish (&reader, error);
 */
typedef struct _SowReader SowReader;

struct _SowReader
{
  GVariant *object;
  SowReader *parent;
  GError *error;
  /* The list from which an item was last opened, so that a long one is looked up only once. */
  const char *list_key;
  GVariant *list;
};

/* Takes a reference of its own. If @object is NULL or no object, every member is missing. */
SowReader sow_reader_open (GVariant *object);

/* Opens the object @key, or object number @index of the list @key. Faults go to @self, which
 * must outlive the result. */
SowReader sow_reader_open_member (SowReader *self, const char *key);
SowReader sow_reader_open_item (SowReader *self, const char *key, gsize index);

void sow_reader_clear (SowReader *self);

/* Returns whether every read so far has worked. If not, @error is the first fault, a SOW_ERROR. */
gboolean sow_reader_finish (SowReader *self, GError **error);

/* For a member that may be left out: a missing @key is no fault here. */
gboolean sow_reader_has (SowReader *self, const char *key);

/* Each reads the member @key. Limits are inclusive, and 5.0 counts as a whole number. */
gboolean sow_reader_boolean (SowReader *self, const char *key);
gint64 sow_reader_int (SowReader *self, const char *key, gint64 min, gint64 max);
double sow_reader_double (SowReader *self, const char *key, double min, double max);

/* The caller frees the result, which is never NULL. */
char *sow_reader_string (SowReader *self, const char *key);

/* The place of the text @key in the NULL-terminated @choices. */
guint sow_reader_choice (SowReader *self, const char *key, const char *const *choices);

/* Refuses a member whose key is not among the NULL-terminated @keys. @what names the object. */
void sow_reader_check_keys (SowReader *self, const char *what, const char *const *keys);

/* The length of the list @key, or 0 after a fault. */
gsize sow_reader_length (SowReader *self, const char *key, gsize min, gsize max);

/* Fills @values from a list of exactly @n_values numbers. */
void sow_reader_numbers (SowReader *self,
                         const char *key,
                         double min,
                         double max,
                         double *values,
                         gsize n_values);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SowReader, sow_reader_clear)

G_END_DECLS
