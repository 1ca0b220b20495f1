/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/hand-in/sow-builder-choices.h"

#include "core/sow-data.h"

typedef struct
{
  const char *id;
  const char *text;
} Choice;

#define IF(condition) "{limit} if " condition ", otherwise {otherwise}"

static const Choice conditions[SOW_PIG_N_CONDITIONS] = {
  [SOW_PIG_ALWAYS] = { "always", "{limit}" },
  [SOW_PIG_IF_BEHIND] = { "behind", IF ("behind") },
  [SOW_PIG_IF_AHEAD] = { "ahead", IF ("ahead") },
  [SOW_PIG_IF_BEHIND_BY] = { "behind-by", IF ("behind by {amount}") },
  [SOW_PIG_IF_AHEAD_BY] = { "ahead-by", IF ("ahead by {amount}") },
  [SOW_PIG_IF_OPPONENT_HAS] = { "opponent-has", IF ("my opponent has {amount}") },
  [SOW_PIG_IF_SCORE_IS] = { "score-is", IF ("my score is {amount}") },
};

enum
{
  AT_POINTS,
  AFTER_ROLLS,
  AT_EITHER,
  NEVER,
};

static const Choice limits[] = {
  [AT_POINTS] = { "points", "stop at {points}" },
  [AFTER_ROLLS] = { "rolls", "stop after {rolls} rolls" },
  [AT_EITHER] = { "either", "stop at {points} or after {rolls} rolls" },
  [NEVER] = { "never", "never stop" },
};

/* They show each form that can be typed. None is the best of its form, which is for the pupils to
 * find. */
static const char *const examples[] = {
  "stop at 15",
  "roll 4 times",
  "stop at 18 or after 5 rolls",
  "stop at 30 if behind, otherwise at 10",
  "turn >= 15 + (opponent - score) / 10",
};

static GVariant *
list_choices (const Choice *choices, guint n_choices)
{
  GVariantBuilder list = SOW_DATA_LIST_INIT;

  for (guint i = 0; i < n_choices; i++)
    {
      GVariantBuilder choice = SOW_DATA_OBJECT_INIT;

      sow_data_add_string (&choice, "id", choices[i].id);
      sow_data_add_string (&choice, "text", choices[i].text);
      g_variant_builder_add (&list, "v", g_variant_builder_end (&choice));
    }

  return g_variant_builder_end (&list);
}

static GVariant *
describe_limit (SowPigLimit limit)
{
  static const guint kinds[2][2] = { { NEVER, AFTER_ROLLS }, { AT_POINTS, AT_EITHER } };
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  sow_data_add_string (&object, "id", limits[kinds[limit.points > 0][limit.rolls > 0]].id);
  sow_data_add_int (&object, "points", limit.points);
  sow_data_add_int (&object, "rolls", limit.rolls);

  return g_variant_builder_end (&object);
}

GVariant *
sow_builder_describe_choices (void)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;
  GVariantBuilder list = SOW_DATA_LIST_INIT;

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    g_variant_builder_add (&list, "v", g_variant_new_string (examples[i]));

  sow_data_add (&object, "conditions", list_choices (conditions, G_N_ELEMENTS (conditions)));
  sow_data_add (&object, "limits", list_choices (limits, G_N_ELEMENTS (limits)));
  sow_data_add_int (&object, "max", SOW_PIG_SENTENCE_MAX_NUMBER);
  sow_data_add (&object, "examples", g_variant_builder_end (&list));

  return g_variant_builder_end (&object);
}

GVariant *
sow_builder_describe_sentence (const SowPigSentence *sentence)
{
  GVariantBuilder object = SOW_DATA_OBJECT_INIT;

  sow_data_add_string (&object, "condition", conditions[sentence->condition].id);
  sow_data_add_int (&object, "amount", sentence->amount);
  sow_data_add (&object, "limit", describe_limit (sentence->limit));
  if (sentence->condition != SOW_PIG_ALWAYS)
    sow_data_add (&object, "otherwise", describe_limit (sentence->otherwise));

  return g_variant_builder_end (&object);
}
