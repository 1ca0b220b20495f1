/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/game/sow-registry.h"

#include <glib/gi18n.h>

#include "core/sow-error.h"
#include "core/sow-text.h"

static GSList *games;

void
sow_registry_add (const SowGameInfo *info)
{
  if (sow_registry_find (info->kind) == NULL)
    games = g_slist_append (games, (gpointer) info);
}

const SowGameInfo *
sow_registry_get (guint index)
{
  return g_slist_nth_data (games, index);
}

const SowGameInfo *
sow_registry_find (const char *kind)
{
  for (const GSList *link = games; link != NULL; link = link->next)
    if (g_str_equal (((const SowGameInfo *) link->data)->kind, kind))
      return link->data;

  return NULL;
}

SowGame *
sow_registry_open (SowRecord *record, GError **error)
{
  const SowGameInfo *info = sow_registry_find (sow_record_get_kind (record));
  g_autofree char *quoted = NULL;

  if (info != NULL)
    return sow_game_new (info->get_type (), record, error);

  quoted = sow_text_quote (sow_record_get_kind (record));
  sow_fail (error, _ ("The record is of an unknown game, %s"), quoted);
  return NULL;
}
