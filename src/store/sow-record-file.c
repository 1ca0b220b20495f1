/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-record-file.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"
#include "store/sow-json.h"

#define RECORD_TYPE "sowitzer-record"
#define MAX_BYTES ((gsize) SOW_RECORD_MAX_MEBIBYTES << 20)
#define CHUNK_BYTES 65536
#define UTF8_MARK "\xef\xbb\xbf"

static gboolean
check_size (gsize size, GError **error)
{
  return size <= MAX_BYTES ||
         sow_fail (error, _ ("A record can be at most %d MiB"), SOW_RECORD_MAX_MEBIBYTES);
}

/* JSON begins with an ASCII character, so a zero byte gives UTF-16 away even without a mark. */
static const char *
find_wide_encoding (const guchar *bytes, gsize size)
{
  if (size < 2)
    return NULL;
  if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
    return "UTF-16LE";
  if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
    return "UTF-16BE";

  return NULL;
}

static GVariant *
decode (GBytes *json, GError **error)
{
  gsize size = g_bytes_get_size (json);
  const char *text = size > 0 ? g_bytes_get_data (json, NULL) : "";
  const char *encoding = find_wide_encoding ((const guchar *) text, size);
  g_autofree char *converted = NULL;
  const char *stop;

  if (encoding != NULL)
    {
      gsize n_read;

      /* Asking how much was read lets a last character be incomplete, as in a text cut short. */
      converted = g_convert (text, size, "UTF-8", encoding, &n_read, &size, NULL);
      text = converted;
    }

  if (text == NULL || (!g_utf8_validate_len (text, size, &stop) &&
                       g_utf8_get_char_validated (stop, text + size - stop) == (gunichar) -1))
    {
      sow_fail (error, _ ("The text is damaged, or is in neither UTF-8 nor UTF-16"));
      return NULL;
    }

  if (size >= strlen (UTF8_MARK) && memcmp (text, UTF8_MARK, strlen (UTF8_MARK)) == 0)
    return sow_json_read (text + strlen (UTF8_MARK), size - strlen (UTF8_MARK), error);

  return sow_json_read (text, size, error);
}

static gboolean
check_format (GVariant *data, GError **error)
{
  g_auto (SowReader) reader = sow_reader_open (data);
  g_autofree char *type = sow_reader_string (&reader, "type");
  int format = sow_reader_int (&reader, "format", 1, G_MAXINT);

  if (!g_str_equal (type, RECORD_TYPE))
    return sow_fail (error, _ ("This is not a Sowitzer record"));

  if (format > SOW_RECORD_FORMAT)
    {
      g_set_error (error, SOW_ERROR, SOW_ERROR_TOO_NEW,
                   _ ("The record is from a newer version of Sowitzer: it has format %d, and this "
                      "version reads up to format %d"),
                   format, SOW_RECORD_FORMAT);
      return FALSE;
    }

  return sow_reader_finish (&reader, error);
}

/* Stops just past the limit, since a pipe or a device may have no end. */
static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autoptr (GError) fault = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &fault);

  while (fault == NULL && contents->len <= MAX_BYTES)
    {
      g_autoptr (GBytes) chunk =
          g_input_stream_read_bytes (G_INPUT_STREAM (stream), CHUNK_BYTES, NULL, &fault);

      if (chunk == NULL || g_bytes_get_size (chunk) == 0)
        break;
      g_byte_array_append (contents, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
    }

  if (fault != NULL)
    {
      g_autofree char *message = sow_text_printable (fault->message);

      sow_fail (error, "%s", message);
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

static void
name_file (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *printable = sow_text_printable (name);

  g_prefix_error (error, "%s: ", printable);
}

static gboolean
write_file (const char *path, const char *text, GError **error)
{
  /* Replacing a link would cut it off from the file that it stands for. */
  g_autofree char *target = realpath (path, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return sow_fail (error, _ ("A record can only be saved as an ordinary file"));

  return check_size (strlen (text), error) &&
         g_file_set_contents_full (target != NULL ? target : path, text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
}

char *
sow_record_to_json (SowRecord *record)
{
  g_auto (GVariantBuilder) builder = SOW_DATA_OBJECT_INIT;
  g_autoptr (GVariant) members = sow_record_to_data (record);
  g_autoptr (GVariant) data = NULL;

  sow_data_add_string (&builder, "type", RECORD_TYPE);
  sow_data_add_int (&builder, "format", SOW_RECORD_FORMAT);
  for (gsize i = 0; i < g_variant_n_children (members); i++)
    {
      g_autoptr (GVariant) member = g_variant_get_child_value (members, i);

      g_variant_builder_add_value (&builder, member);
    }
  data = sow_data_end (&builder);

  return sow_json_write (data, SOW_JSON_READABLE);
}

SowRecord *
sow_record_new_from_json (GBytes *json, GError **error)
{
  g_autoptr (GVariant) data = NULL;

  if (!check_size (g_bytes_get_size (json), error))
    return NULL;

  data = decode (json, error);
  if (data == NULL || !check_format (data, error))
    return NULL;

  return sow_record_new_from_data (data, error);
}

SowRecord *
sow_record_load (const char *path, GError **error)
{
  g_autoptr (GBytes) json = read_file (path, error);
  SowRecord *record;

  if (json == NULL)
    return NULL;

  record = sow_record_new_from_json (json, error);
  if (record == NULL)
    name_file (path, error);

  return record;
}

gboolean
sow_record_save (SowRecord *record, const char *path, GError **error)
{
  g_autofree char *json = sow_record_to_json (record);

  if (write_file (path, json, error))
    return TRUE;

  name_file (path, error);
  return FALSE;
}
