/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/sow-any-game.h"

#include <glib/gi18n.h>

#include "artillery/sow-world.h"
#include "core/sow-error.h"
#include "core/sow-text.h"
#include "pig/sow-pig-game.h"

SowGame *
sow_any_game_new (SowRecord *record, GError **error)
{
  const char *kind = sow_record_get_kind (record);
  g_autofree char *quoted = NULL;

  if (g_str_equal (kind, SOW_PIG_KIND))
    return sow_game_new (SOW_TYPE_PIG_GAME, record, error);
  if (g_str_equal (kind, SOW_WORLD_KIND))
    return sow_game_new (SOW_TYPE_WORLD, record, error);

  quoted = sow_text_quote (kind);
  sow_fail (error, _ ("The record is of an unknown game, %s"), quoted);
  return NULL;
}
