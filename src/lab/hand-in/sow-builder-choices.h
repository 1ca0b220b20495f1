/* SPDX-License-Identifier: MIT */

#pragma once

#include "pig/sentence/sow-pig-sentence.h"

G_BEGIN_DECLS

/* The sentence builder as data, for a device that does not know the grammar. Both functions return
 * a floating object.
 *
 * The choices have the lists "conditions" and "limits", whose items are an "id" and a "text" with
 * blanks to fill in, such as "stop at {points}". They also have "max", the highest number that a
 * blank takes, and "examples", a list of whole strategies. */
GVariant *sow_builder_describe_choices (void);

/* The choices that make @sentence: "condition" and "amount", and "limit" and "otherwise", which
 * each have "id", "points" and "rolls". A number that does not apply is 0, and without a condition
 * there is no "otherwise". */
GVariant *sow_builder_describe_sentence (const SowPigSentence *sentence);

G_END_DECLS
