/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "class-checks.h"

#include "core/sow-error.h"
#include "core/sow-text.h"

char *
summarize_class (GBytes *bytes, const SowClassChoices *choices)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SowClassList) list = sow_class_list_read (bytes, choices, &error);
  GString *summary = g_string_new (NULL);

  if (list == NULL)
    {
      g_assert_error (error, SOW_ERROR, SOW_ERROR_INVALID);
      g_string_append (summary, error->message);
    }

  for (guint i = 0; list != NULL && i < list->hand_ins->len; i++)
    {
      const SowHandIn *hand_in = list->hand_ins->pdata[i];
      g_autoptr (GError) problem = NULL;
      g_autofree char *strategy = sow_hand_in_read (hand_in, &problem);
      g_autofree char *printable = sow_text_printable (hand_in->name);

      if (hand_in->replaced_by > 0)
        g_string_append_printf (summary, "%u>%u|", hand_in->row, hand_in->replaced_by);
      else if (strategy != NULL)
        g_string_append_printf (summary, "%s=%s|", hand_in->name, strategy);
      else
        g_string_append_printf (summary, "%u %s: %s|", hand_in->row, printable, problem->message);
    }

  return g_string_free (summary, FALSE);
}

void
assert_class (GBytes *bytes, const SowClassChoices *choices, const char *pattern)
{
  g_autofree char *summary = summarize_class (bytes, choices);

  if (!g_pattern_match_simple (pattern, summary))
    g_assert_cmpstr (summary, ==, pattern);
}
