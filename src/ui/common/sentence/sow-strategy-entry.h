/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A line to type a Pig strategy in, as a sentence, a rule or a name. Under it stand the read-back
 * and, behind a button, the sentence builder.
 *
 * Property: "text", as it is typed. */
#define SOW_TYPE_STRATEGY_ENTRY (sow_strategy_entry_get_type ())
G_DECLARE_FINAL_TYPE (SowStrategyEntry, sow_strategy_entry, SOW, STRATEGY_ENTRY, AdwBin)

GtkWidget *sow_strategy_entry_new (void);

const char *sow_strategy_entry_get_text (SowStrategyEntry *self);
void sow_strategy_entry_set_text (SowStrategyEntry *self, const char *text);

/* What the text means, such as "rule:turn >= 20", or NULL while it is refused. */
const char *sow_strategy_entry_get_strategy (SowStrategyEntry *self);

G_END_DECLS
