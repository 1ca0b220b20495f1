/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/game/sow-catalog.h"

G_BEGIN_DECLS

/* Where the strategy is to play, which decides what is on the list. */
typedef enum
{
  /* A person too, but nothing that has to know its opponent. */
  SOW_PICK_FOR_TABLE,
  SOW_PICK_FOR_LAB,
} SowPickFor;

/* Chooses a strategy or a kept rule, with its parameter and a line that explains it or says what
 * is wrong with it. A rule may be typed as a sentence, or put together in the builder.
 *
 * Property: "strategy", such as "hold-at:20"; NULL for a person. It may be a wrong rule. */
#define SOW_TYPE_STRATEGY_PICKER (sow_strategy_picker_get_type ())
G_DECLARE_FINAL_TYPE (SowStrategyPicker, sow_strategy_picker, SOW, STRATEGY_PICKER, AdwBin)

/* Fills the list. Call it before anything else. */
void sow_strategy_picker_set_catalog (SowStrategyPicker *self,
                                      const SowCatalog *catalog,
                                      SowPickFor purpose);

const char *sow_strategy_picker_get_strategy (SowStrategyPicker *self);
void sow_strategy_picker_set_strategy (SowStrategyPicker *self, const char *strategy);

G_END_DECLS
