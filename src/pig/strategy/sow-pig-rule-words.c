/* SPDX-License-Identifier: MIT */

/* Reads a compiled rule back in words. One that has the shape of a sentence is said as that
 * sentence, and any other is said part by part. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "pig/strategy/sow-pig-rule-private.h"

#define SCORE ((RuleSymbol) SOW_PIG_VARIABLE_SCORE)
#define OPPONENT ((RuleSymbol) SOW_PIG_VARIABLE_OPPONENT)
#define TURN ((RuleSymbol) SOW_PIG_VARIABLE_TURN)
#define ROLLS ((RuleSymbol) SOW_PIG_VARIABLE_ROLLS)

/* A part of a rule under one condition, as in "score < opponent and turn >= 30". */
typedef struct
{
  SowPigCondition condition;
  int amount;
  gboolean negated;
  SowPigLimit limit;
} Branch;

/* The number at @node if a sentence can hold it, or else 0. */
static int
get_amount (const RuleNode *node)
{
  gboolean fits = node->symbol == RULE_NUMBER && node->number <= SOW_PIG_SENTENCE_MAX_NUMBER &&
                  node->number == floor (node->number);

  return fits ? (int) node->number : 0;
}

/* Adds to @limit what the rule at @index says, if it is made of points and rolls alone. */
static gboolean
match_limit (const RuleNode *nodes, guint index, SowPigLimit *limit)
{
  const RuleNode *node = &nodes[index];
  RuleSymbol variable = nodes[node->left].symbol;
  int *part = variable == TURN ? &limit->points : &limit->rolls;
  int amount = get_amount (&nodes[node->right]);

  if (node->symbol == RULE_OR)
    return match_limit (nodes, node->left, limit) && match_limit (nodes, node->right, limit);
  if ((node->symbol != RULE_AT_LEAST && node->symbol != RULE_GREATER) ||
      (variable != TURN && variable != ROLLS) || *part != 0 || amount == 0)
    return FALSE;

  *part = amount + (node->symbol == RULE_GREATER);
  return *part <= SOW_PIG_SENTENCE_MAX_NUMBER;
}

static gboolean
is_pair (const RuleNode *nodes, const RuleNode *node, RuleSymbol left, RuleSymbol right)
{
  return nodes[node->left].symbol == left && nodes[node->right].symbol == right;
}

static gboolean
match_condition (const RuleNode *nodes, const RuleNode *node, Branch *branch)
{
  const RuleNode *left = &nodes[node->left];
  RuleSymbol sign = node->symbol;

  if (sign < RULE_LESS || sign > RULE_AT_LEAST)
    return FALSE;

  if (is_pair (nodes, node, SCORE, OPPONENT))
    {
      gboolean behind = sign == RULE_LESS || sign == RULE_AT_LEAST;

      branch->condition = behind ? SOW_PIG_IF_BEHIND : SOW_PIG_IF_AHEAD;
      branch->negated = sign == RULE_AT_LEAST || sign == RULE_AT_MOST;
      return TRUE;
    }

  if (left->symbol == SCORE || left->symbol == OPPONENT)
    branch->condition = left->symbol == SCORE ? SOW_PIG_IF_SCORE_IS : SOW_PIG_IF_OPPONENT_HAS;
  else if (left->symbol == RULE_MINUS && is_pair (nodes, left, OPPONENT, SCORE))
    branch->condition = SOW_PIG_IF_BEHIND_BY;
  else if (left->symbol == RULE_MINUS && is_pair (nodes, left, SCORE, OPPONENT))
    branch->condition = SOW_PIG_IF_AHEAD_BY;
  else
    return FALSE;

  branch->amount = get_amount (&nodes[node->right]);
  branch->negated = sign == RULE_LESS;

  return branch->amount > 0 && (sign == RULE_LESS || sign == RULE_AT_LEAST);
}

/* Adds the branch at @index to @sentence, if it is one and fits what is there already. */
static gboolean
match_branch (const RuleNode *nodes, guint index, SowPigSentence *sentence)
{
  const RuleNode *node = &nodes[index];
  gboolean limit_first = nodes[node->left].variables & (1 << TURN | 1 << ROLLS);
  Branch branch = { 0 };
  SowPigLimit *limit;

  if (node->symbol != RULE_AND ||
      !match_condition (nodes, &nodes[limit_first ? node->right : node->left], &branch) ||
      !match_limit (nodes, limit_first ? node->left : node->right, &branch.limit))
    return FALSE;

  limit = branch.negated ? &sentence->otherwise : &sentence->limit;
  if (sentence->condition != SOW_PIG_ALWAYS &&
      (sentence->condition != branch.condition || sentence->amount != branch.amount ||
       limit->points + limit->rolls > 0))
    return FALSE;

  sentence->condition = branch.condition;
  sentence->amount = branch.amount;
  *limit = branch.limit;

  return TRUE;
}

gboolean
sow_pig_rule_to_sentence (const SowPigRule *self, SowPigSentence *sentence)
{
  const RuleNode *nodes = self->nodes;
  const RuleNode *whole = &nodes[self->n_nodes - 1];
  SowPigLimit limit = { 0 };

  *sentence = (SowPigSentence){ 0 };
  if (match_limit (nodes, self->n_nodes - 1, &limit))
    {
      sentence->limit = limit;
      return TRUE;
    }
  if (whole->symbol == RULE_LESS && is_pair (nodes, whole, TURN, RULE_NUMBER))
    return nodes[whole->right].number == 0;
  if (whole->symbol == RULE_OR)
    return match_branch (nodes, whole->left, sentence) &&
           match_branch (nodes, whole->right, sentence);

  return match_branch (nodes, self->n_nodes - 1, sentence);
}

/* How tightly an operation holds its operands when it is said: one that is looser than the one
 * around it needs parentheses. */
static int
get_binding (RuleSymbol symbol)
{
  if (symbol <= RULE_NUMBER)
    return 5;
  if (symbol <= RULE_ROUND)
    return 2;
  if (symbol <= RULE_DIVIDE)
    return 4;
  if (symbol == RULE_MODULO)
    return 2;

  return symbol <= RULE_MINUS ? 3 : symbol <= RULE_NOT ? 1 : 0;
}

static char *describe_node (const RuleNode *nodes, const RuleNode *node);

static char *
describe_operand (const RuleNode *nodes, const RuleNode *node, gboolean right)
{
  const RuleNode *operand = &nodes[right ? node->right : node->left];
  g_autofree char *words = describe_node (nodes, operand);
  int inner = get_binding (operand->symbol);
  int outer = get_binding (node->symbol);
  gboolean bare = inner > outer;

  /* Arithmetic is read from the left. Mixed "and" and "or" are always grouped. */
  if (inner == outer)
    bare = outer == 0 ? operand->symbol == node->symbol : outer > 2 && !right;

  return bare ? g_steal_pointer (&words) : g_strdup_printf ("(%s)", words);
}

static char *
describe_node (const RuleNode *nodes, const RuleNode *node)
{
  /* clang-format off */
  static const char *const variables[] = {
    [SOW_PIG_VARIABLE_SCORE] = N_ ("my score"),
    [SOW_PIG_VARIABLE_OPPONENT] = N_ ("my opponent’s score"),
    [SOW_PIG_VARIABLE_TURN] = N_ ("my turn total"),
    [SOW_PIG_VARIABLE_ROLLS] = N_ ("my number of rolls"),
    [SOW_PIG_VARIABLE_GOAL] = N_ ("the goal"),
  };
  /* clang-format on */
  gboolean has_one_operand = node->left == node->right;
  g_autofree char *a = NULL;
  g_autofree char *b = NULL;

  if (node->symbol < RULE_NUMBER)
    return g_strdup (_ (variables[node->symbol]));
  if (node->symbol == RULE_NUMBER)
    return g_strdup_printf ("%.10g", node->number);

  a = describe_operand (nodes, node, FALSE);
  b = has_one_operand ? g_strdup ("") : describe_operand (nodes, node, TRUE);

  /* clang-format off */
  switch (node->symbol)
    {
    case RULE_MIN:      return g_strdup_printf (_ ("the lower of %s and %s"), a, b);
    case RULE_MAX:      return g_strdup_printf (_ ("the higher of %s and %s"), a, b);
    case RULE_ABS:      return g_strdup_printf (_ ("%s without its sign"), a);
    case RULE_FLOOR:    return g_strdup_printf (_ ("%s rounded down"), a);
    case RULE_CEIL:     return g_strdup_printf (_ ("%s rounded up"), a);
    case RULE_ROUND:    return g_strdup_printf (_ ("%s rounded"), a);
    case RULE_TIMES:    return g_strdup_printf ("%s × %s", a, b);
    case RULE_DIVIDE:   return g_strdup_printf ("%s ÷ %s", a, b);
    case RULE_MODULO:   return g_strdup_printf (_ ("the remainder of %s ÷ %s"), a, b);
    case RULE_PLUS:     return g_strdup_printf ("%s + %s", a, b);
    case RULE_MINUS:    return g_strdup_printf ("%s − %s", a, b);
    case RULE_LESS:     return g_strdup_printf (_ ("%s is less than %s"), a, b);
    case RULE_AT_MOST:  return g_strdup_printf (_ ("%s is at most %s"), a, b);
    case RULE_GREATER:  return g_strdup_printf (_ ("%s is more than %s"), a, b);
    case RULE_AT_LEAST: return g_strdup_printf (_ ("%s is at least %s"), a, b);
    case RULE_EQUAL:    return g_strdup_printf (_ ("%s is exactly %s"), a, b);
    case RULE_UNEQUAL:  return g_strdup_printf (_ ("%s is not %s"), a, b);
    case RULE_NOT:      return g_strdup_printf (_ ("this is not true: %s"), a);
    case RULE_AND:      return g_strdup_printf (C_ ("conditions", "%s and %s"), a, b);
    default:            return g_strdup_printf (C_ ("conditions", "%s or %s"), a, b);
    }
  /* clang-format on */
}

char *
sow_pig_rule_describe (const SowPigRule *self)
{
  g_autofree char *condition = NULL;
  SowPigSentence sentence;

  if (sow_pig_rule_to_sentence (self, &sentence))
    return sow_pig_sentence_describe (&sentence);

  condition = describe_node (self->nodes, &self->nodes[self->n_nodes - 1]);
  /* Translators: as in "Stop when my turn total is exactly 20." */
  return g_strdup_printf (_ ("Stop when %s."), condition);
}
