/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/game/sow-catalog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-text.h"

static gboolean
fail_unknown (const SowCatalog *self, const char *strategy, GError **error)
{
  g_autoptr (GPtrArray) usages = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *quoted = sow_text_quote (strategy);
  g_autofree char *allowed = NULL;

  for (guint i = 0; self->get_kind (i) != NULL; i++)
    g_ptr_array_add (usages, sow_strategy_kind_get_usage (self->get_kind (i)));
  allowed = sow_text_join_choices ((const char *const *) usages->pdata);

  return sow_fail (error, _ ("There is no strategy %s: use %s"), quoted, allowed);
}

gboolean
sow_catalog_look_up (const SowCatalog *self,
                     const char *strategy,
                     guint *index,
                     const char **parameter,
                     GError **error)
{
  const char *colon = strchr (strategy, ':');
  g_autofree char *id = g_strstrip (g_strndup (strategy, strcspn (strategy, ":")));
  const SowStrategyKind *kind;

  for (*index = 0; (kind = self->get_kind (*index)) != NULL; (*index)++)
    if (g_ascii_strcasecmp (id, kind->id) == 0)
      break;

  if (kind == NULL)
    return fail_unknown (self, strategy, error);

  if (kind->parameter == SOW_PARAMETER_NONE && colon != NULL)
    return sow_fail (error, _ ("The strategy %s takes no parameter"), kind->id);
  if (kind->parameter != SOW_PARAMETER_NONE && colon == NULL)
    return sow_fail (error, _ ("The strategy %s needs a parameter, as in “%s:%s”"), kind->id,
                     kind->id, kind->parameter_default);

  *parameter = colon != NULL ? colon + 1 : NULL;
  return TRUE;
}

char *
sow_catalog_read (const SowCatalog *self, const char *typed, GError **error)
{
  g_autofree char *strategy =
      self->translate != NULL ? self->translate (typed, error) : g_strdup (typed);

  return strategy != NULL && self->check (strategy, error) ? g_steal_pointer (&strategy) : NULL;
}

char *
sow_strategy_kind_get_usage (const SowStrategyKind *kind)
{
  static const char *const suffixes[] = {
    [SOW_PARAMETER_NONE] = "",
    [SOW_PARAMETER_NUMBER] = ":N",
    [SOW_PARAMETER_RULE] = ":EXPR",
  };

  return g_strconcat (kind->id, suffixes[kind->parameter], NULL);
}
