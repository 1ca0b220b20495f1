/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <stdint.h>

#include "core/sow-error.h"
#include "core/sow-text.h"
#include "lab/classroom/sow-class-file.h"
#include "pig/strategy/sow-pig-catalog.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
assert_printable (const char *text)
{
  g_autofree char *printable = sow_text_printable (text);

  g_assert_cmpstr (text, ==, printable);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (GError) error = NULL;
  gboolean accepted;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  accepted = sow_class_file_parse (bytes, entries, &error);

  g_assert_cmpint (accepted, ==, sow_entries_get_length (entries) > 0);
  for (guint i = 0; i < sow_entries_get_length (entries); i++)
    assert_printable (sow_entries_get_name (entries, i));

  if (!accepted)
    {
      g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
      assert_printable (g_strdelimit (error->message, "\n", ' '));
    }

  return 0;
}
