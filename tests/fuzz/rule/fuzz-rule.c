/* SPDX-License-Identifier: MIT */

/* Any text is either refused with an error that points into it, or is a rule that can be played. */

#include "config.h"

#include <stdint.h>
#include <string.h>

#include "pig/game/sow-pig-arena.h"
#include "pig/strategy/sow-pig-rule.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
play_against_itself (const char *text, const SowPigVariant *variant)
{
  g_autoptr (SowPigArena) arena = sow_pig_arena_new (&(SowPigSettings){ variant, 6 }, NULL);
  g_autofree char *strategy = g_strconcat ("rule:", text, NULL);
  SowPigExact exact;

  g_assert_true (sow_pig_arena_evaluate (arena, strategy, strategy, NULL, &exact, NULL));
  g_assert_true (exact.known);
  g_assert_cmpfloat_with_epsilon (exact.first + exact.second, 1, 1e-9);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_autoptr (GError) error = NULL;
  g_auto (SowFault) fault = { 0 };
  g_autoptr (SowPigRule) rule = sow_pig_rule_parse (text, &fault, &error);

  if (rule != NULL)
    {
      play_against_itself (text, sow_pig_variant_get (size % 5));
      return 0;
    }

  g_assert_true (fault.start <= fault.end && fault.end <= size);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_null (strchr (error->message, '\n'));

  return 0;
}
