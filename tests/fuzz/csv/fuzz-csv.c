/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <stdint.h>

#include "../../lab/class-checks.h"
#include "core/sow-text.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *summary = NULL;
  g_autofree char *printable = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  summary = summarize_class (bytes, &(SowClassChoices){ 0 });
  printable = sow_text_printable (summary);

  g_assert_cmpstr (summary, !=, "");
  g_assert_cmpstr (summary, ==, printable);

  return 0;
}
