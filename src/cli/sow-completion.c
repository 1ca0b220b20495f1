/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sow-completion.h"

#include <stdio.h>
#include <string.h>

#include "cli/sow-command.h"

/* Prints @candidate if it completes @typed. The first @kept bytes of @typed, such as "--format=",
 * take no part in the match and are printed in front. */
static void
offer (const char *typed, int kept, const char *candidate)
{
  if (g_str_has_prefix (candidate, typed + kept))
    printf ("%.*s%s\n", kept, typed, candidate);
}

static void
offer_strategies (const SowCatalog *catalog, const char *typed, int kept)
{
  for (guint i = 0; catalog->get_kind (i) != NULL; i++)
    {
      const SowStrategyKind *kind = catalog->get_kind (i);
      g_autofree char *start =
          g_strconcat (kind->id, kind->parameter != SOW_PARAMETER_NONE ? ":" : "", NULL);

      offer (typed, kept, start);
    }
}

static void
offer_values (const SowCommand *command, const SowOption *option, const char *typed, int kept)
{
  const char *equals = strchr (typed + kept, '=');

  if (option->get_choice != NULL)
    for (guint i = 0; option->get_choice (i) != NULL; i++)
      offer (typed, kept, option->get_choice (i));
  else if (g_str_equal (option->placeholder, "STRATEGY"))
    offer_strategies (command->get_catalog (), typed, kept);
  else if (g_str_equal (option->name, "player") && equals != NULL && command->get_catalog != NULL)
    offer_strategies (command->get_catalog (), typed, equals + 1 - typed);
}

static void
offer_arguments (const SowCommand *command, const char *previous, const char *typed)
{
  for (const SowOption *const *option = command->options; *option != NULL; option++)
    {
      g_autofree char *name = g_strconcat ("--", (*option)->name, NULL);
      gsize length = strlen (name);
      gboolean joined = g_str_has_prefix (typed, name) && typed[length] == '=';

      if ((*option)->placeholder != NULL && (joined || g_str_equal (previous, name)))
        {
          offer_values (command, *option, typed, joined ? length + 1 : 0);
          return;
        }
    }

  if (typed[0] == '-' || command->max_operands == 0)
    {
      for (const SowOption *const *option = command->options; *option != NULL; option++)
        {
          g_autofree char *name = g_strconcat ("--", (*option)->name, NULL);

          offer (typed, 0, name);
        }
      offer (typed, 0, "--help");
    }
  else if (command->get_catalog != NULL)
    offer_strategies (command->get_catalog (), typed, 0);
}

void
sow_completion_print (const char *const *words)
{
  guint n_words = g_strv_length ((GStrv) words);
  const SowCommand *command = sow_command_find (words, NULL);
  const char *typed = n_words > 0 ? words[n_words - 1] : "";

  if (command != NULL && n_words > sow_command_count_words (command))
    offer_arguments (command, words[n_words - 2], typed);
  else if (n_words <= 1 && typed[0] == '-')
    {
      offer (typed, 0, "--help");
      offer (typed, 0, "--version");
    }
  else if (n_words <= 2)
    {
      g_auto (GStrv) names = sow_command_list_names (n_words == 2 ? words[0] : NULL);

      for (guint i = 0; names[i] != NULL; i++)
        offer (typed, 0, names[i]);
    }
}
