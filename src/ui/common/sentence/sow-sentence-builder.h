/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "pig/sentence/sow-pig-sentence.h"

G_BEGIN_DECLS

/* Makes any sentence of the grammar from drop-downs and number boxes, in the user's language.
 *
 * Signal: "changed", when the user changes it. */
#define SOW_TYPE_SENTENCE_BUILDER (sow_sentence_builder_get_type ())
G_DECLARE_FINAL_TYPE (SowSentenceBuilder, sow_sentence_builder, SOW, SENTENCE_BUILDER, AdwBin)

/* The sentence as it would be typed, as a new string. */
char *sow_sentence_builder_dup_text (SowSentenceBuilder *self);

/* Shows what @text says. If no sentence can say that, the builder fades until it is next used. */
void sow_sentence_builder_follow (SowSentenceBuilder *self, const char *text);

G_END_DECLS
