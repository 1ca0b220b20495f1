/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "store/sow-record-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "core/json/sow-json.h"
#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"

#define RECORD_TYPE "sowitzer-record"
#define MAX_BYTES ((gsize) SOW_RECORD_MAX_MEBIBYTES << 20)
#define CHUNK_BYTES 65536
#define MAX_LINKS 40
#define UTF8_MARK "\xef\xbb\xbf"

static gboolean
check_size (gsize size, GError **error)
{
  return size <= MAX_BYTES ||
         sow_fail (error, _ ("A record can be at most %d MiB"), SOW_RECORD_MAX_MEBIBYTES);
}

/* JSON begins with an ASCII character or a byte order mark, so two bytes tell its encoding. */
static const char *
get_encoding (const guchar *bytes, gsize size)
{
  if (size >= 2 && (bytes[0] == 0xfe || bytes[0] == 0))
    return "UTF-16BE";

  return size >= 2 && (bytes[0] == 0xff || bytes[1] == 0) ? "UTF-16LE" : "UTF-8";
}

static GVariant *
decode (GBytes *json, GError **error)
{
  gsize size = g_bytes_get_size (json), n_read, length, mark;
  const char *bytes = size > 0 ? g_bytes_get_data (json, NULL) : "";
  /* Asking how much was read lets a last character be incomplete, as in a text cut short. */
  g_autofree char *text = g_convert (
      bytes, size, "UTF-8", get_encoding ((const guchar *) bytes, size), &n_read, &length, NULL);

  if (text == NULL)
    {
      sow_fail (error, _ ("The text is damaged, or is in neither UTF-8 nor UTF-16"));
      return NULL;
    }

  mark = g_str_has_prefix (text, UTF8_MARK) ? strlen (UTF8_MARK) : 0;

  return sow_json_read (text + mark, length - mark, error);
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

/* The file that @path stands for, which need not exist yet. Replacing a link itself would cut it
 * off from that file. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL)
        break;

      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }

  return target;
}

/* Writes @text to the disk through the new descriptor @file, and closes that. The file takes the
 * owner and mode of @old, if there is one. Returns an errno, or 0. */
static int
fill_file (int file, const char *text, const GStatBuf *old)
{
  FILE *stream = fdopen (file, "w");
  int fault = 0;

  if (stream == NULL)
    {
      g_close (file, NULL);
      return ENOMEM;
    }

  /* Only root may give a file away and some disks keep no modes, so neither may stop the save. */
  if (old != NULL)
    {
      G_GNUC_UNUSED int ignored = fchown (file, old->st_uid, old->st_gid);

      fchmod (file, old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }

  if (fputs (text, stream) == EOF || fflush (stream) != 0 || fsync (file) != 0)
    fault = errno;
  if (fclose (stream) != 0 && fault == 0)
    fault = errno;

  return fault;
}

/* Renames a finished draft over @path, and returns an errno or 0. GLib's ways to do this will not
 * serve: g_file_set_contents() forgets the mode and names its draft in errors, and g_file_replace()
 * writes some files in place, where a full disk ruins them. */
static int
replace_file (const char *path, const char *text, const GStatBuf *old)
{
  g_autofree char *target = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft = g_build_filename (folder, ".sowitzer-XXXXXX", NULL);
  int file = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  int fault;

  if (file < 0)
    return errno;

  fault = fill_file (file, text, old);
  if (fault == 0 && g_rename (draft, target) != 0)
    fault = errno;
  if (fault != 0)
    {
      g_unlink (draft);
      return fault;
    }

  /* The new name outlasts a power cut once its folder is flushed, which not every disk can do. */
  file = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  if (file >= 0)
    {
      fsync (file);
      g_close (file, NULL);
    }

  return 0;
}

static gboolean
write_file (const char *path, const char *text, GError **error)
{
  GStatBuf old;
  int fault = g_stat (path, &old) == 0 ? 0 : errno;

  if (fault == 0 && !S_ISREG (old.st_mode))
    return sow_fail (error, _ ("A record can only be saved as an ordinary file"));
  if (!check_size (strlen (text), error))
    return FALSE;

  if (fault == 0 || fault == ENOENT)
    fault = replace_file (path, text, fault == 0 ? &old : NULL);
  if (fault != 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (fault), g_strerror (fault));

  return fault == 0;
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
