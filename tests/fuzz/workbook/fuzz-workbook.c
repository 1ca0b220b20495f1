/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <stdint.h>

#include "../../lab/class-checks.h"
#include "workbooks.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
read_class (GBytes *file)
{
  g_autofree char *summary = summarize_class (file, &(SowClassChoices){ 0 });

  g_assert_cmpstr (summary, !=, "");
  g_assert_true (g_utf8_validate (summary, -1, NULL));
  g_bytes_unref (file);
}

/* Hardly any change to a zip file gets past its checksums, so the input is also tried as the XML
 * inside a sound one of each kind. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GString) xml = g_string_new_len ((const char *) data, size);

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  if (g_str_has_prefix (xml->str, "PK"))
    read_class (g_bytes_new (data, size));
  else
    {
      read_class (pack_xlsx (xml->str, xml->str, "<worksheet/>"));
      read_class (pack_ods (xml->str));
    }

  return 0;
}
