/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "oracle.h"

#include <math.h>

/* Every count of rolls above this is taken as this one, so rules must not tell them apart. */
#define MAX_ROLLS 12

/* Where a move leads: a position, and whether its mover is the other player. */
typedef struct
{
  guint node;
  gboolean passes;
} Link;

typedef struct
{
  SowPigState state;
  /* Negative for best play. */
  double hold_chance;
  Link hold;
  double value;
} Node;

typedef struct
{
  SowPigDecider *deciders[2];
  gboolean counts_rolls;
  /* The first stands for every position whose mover can hold and win. */
  GArray *nodes;
  /* Of Link: for each node in turn, where each outcome of a roll leads. */
  GArray *rolls;
  GHashTable *places;
} Graph;

#define NODE(graph, index) (&g_array_index ((graph)->nodes, Node, index))

static Link
link_to (Graph *self, SowPigState state, guint mover)
{
  guint key = state.seat;
  guint place;

  if (state.scores[state.seat] + state.turn_total >= state.settings.goal)
    return (Link){ 0, FALSE };

  state.rolls = self->counts_rolls ? MIN (state.rolls, MAX_ROLLS) : 0;
  key = (((key * 128 + state.scores[0]) * 128 + state.scores[1]) * 128 + state.turn_total) * 128 +
        state.rolls;
  place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, GUINT_TO_POINTER (key)));
  if (place == 0)
    {
      Node node = { state };

      place = self->nodes->len;
      g_array_append_val (self->nodes, node);
      g_hash_table_insert (self->places, GUINT_TO_POINTER (key), GUINT_TO_POINTER (place));
    }

  return (Link){ place, state.seat != mover };
}

static void
explore (Graph *self, guint index)
{
  Node node = *NODE (self, index);
  const SowPigVariant *variant = node.state.settings.variant;
  SowPigDecider *decider = self->deciders[node.state.seat];
  SowPigPosition position = sow_pig_state_get_position (&node.state);
  SowPigState next = node.state;

  if (node.state.turn_total > 0)
    {
      sow_pig_state_hold (&next);
      node.hold = link_to (self, next, node.state.seat);
      node.hold_chance = decider != NULL ? sow_pig_decider_ask (decider, &position) : -1;
    }

  for (guint i = 0; i < sow_pig_variant_count_outcomes (variant); i++)
    {
      Link link;

      next = node.state;
      sow_pig_state_roll (&next, (guint8[]){ 1 + i % variant->n_faces, 1 + i / variant->n_faces });
      link = link_to (self, next, node.state.seat);
      g_array_append_val (self->rolls, link);
    }

  *NODE (self, index) = node;
}

static double
follow (const Graph *self, Link link)
{
  return link.passes ? 1 - NODE (self, link.node)->value : NODE (self, link.node)->value;
}

static double
iterate (Graph *self, guint n_outcomes)
{
  double change = 0;

  for (guint index = self->nodes->len - 1; index > 0; index--)
    {
      Node *node = NODE (self, index);
      double hold = follow (self, node->hold);
      double roll = 0;
      double value;

      for (guint i = 0; i < n_outcomes; i++)
        roll += follow (self, g_array_index (self->rolls, Link, (index - 1) * n_outcomes + i));
      roll /= n_outcomes;

      value = node->hold_chance < 0 ? MAX (roll, hold) : roll + node->hold_chance * (hold - roll);
      change = MAX (change, fabs (value - node->value));
      node->value = value;
    }

  return change;
}

SowPigExact
oracle_evaluate (SowPigArena *arena, const char *a, const char *b)
{
  const SowPigSettings *settings = sow_pig_arena_get_settings (arena);
  g_autoptr (SowPigDecider) decider_a =
      a != NULL ? sow_pig_arena_new_decider (arena, a, b, NULL, NULL) : NULL;
  g_autoptr (SowPigDecider) decider_b =
      b != NULL ? sow_pig_arena_new_decider (arena, b, a, NULL, NULL) : NULL;
  g_autoptr (GArray) nodes = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Node)), 1);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) rolls = g_array_new (FALSE, FALSE, sizeof (Link));
  Graph graph = { { decider_a, decider_b }, FALSE, nodes, rolls, places };
  Link first, second;

  for (guint i = 0; i < 2; i++)
    graph.counts_rolls |=
        graph.deciders[i] != NULL && sow_pig_decider_counts_rolls (graph.deciders[i]);

  NODE (&graph, 0)->value = 1;
  first =
      link_to (&graph, (SowPigState){ *settings, 2, { 0, settings->head_start }, .seat = 0 }, 0);
  second =
      link_to (&graph, (SowPigState){ *settings, 2, { settings->head_start, 0 }, .seat = 1 }, 0);
  for (guint i = 1; i < nodes->len; i++)
    explore (&graph, i);

  while (iterate (&graph, sow_pig_variant_count_outcomes (settings->variant)) > 1e-13)
    continue;

  return (SowPigExact){ TRUE, follow (&graph, first), follow (&graph, second) };
}
