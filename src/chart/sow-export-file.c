/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chart/sow-export-file.h"

/* GIO puts the new file in place of the old one when the stream is closed, even after a failed
 * write, unless the closing is cancelled. That rules out g_file_replace_contents(). */
static gboolean
write_and_close (GOutputStream *stream, gconstpointer data, gsize size, GError **error)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  if (g_output_stream_write_all (stream, data, size, NULL, NULL, error))
    return g_output_stream_close (stream, NULL, error);

  g_cancellable_cancel (cancelled);
  g_output_stream_close (stream, cancelled, NULL);
  return FALSE;
}

gboolean
sow_export_file_write (GFile *file, gconstpointer data, gsize size, GError **error)
{
  gboolean existed = g_file_query_exists (file, NULL);
  g_autoptr (GFileOutputStream) stream =
      g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
  g_autofree char *name = g_file_get_parse_name (file);

  /* GIO names the file when it cannot be opened, but not when it cannot be written. */
  if (stream == NULL)
    return FALSE;
  if (write_and_close (G_OUTPUT_STREAM (stream), data, size, error))
    return TRUE;

  g_prefix_error (error, "%s: ", name);
  if (!existed)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}
