/* SPDX-License-Identifier: MIT */

/* The parser. From the loosest binding to the tightest:
 *
 *   rule        conjunction { or conjunction }
 *   conjunction negation { and negation }
 *   negation    not negation | comparison
 *   comparison  sum { (< | <= | > | >= | = | !=) sum }
 *   sum         product { (+ | -) product }
 *   product     factor { (* | / | %) factor }
 *   factor      (+ | -) factor | number | variable | function ( rule { , rule } ) | ( rule )
 */

#include "config.h"

#include "pig/strategy/sow-pig-rule.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"
#include "pig/strategy/sow-pig-rule-private.h"

typedef struct
{
  RuleSource source;
  const RuleToken *next;
  GArray *nodes;
  guint depth;
} Parser;

/* A part of the rule that has been read. */
typedef struct
{
  guint node;
  gboolean is_condition;
  SowPigRuleSpan span;
} Phrase;

typedef gboolean (*ParseFunc) (Parser *self, Phrase *phrase);

static const SowPigRuleExample examples[] = {
  { N_ ("Hold at 20"), "turn >= 20" },
  { N_ ("Hold at 25 or after five rolls"), "turn >= 25 or rolls >= 5" },
  { N_ ("Two totals, by who is ahead"),
    "score < opponent and turn >= 30 or score >= opponent and turn >= 20" },
  { N_ ("Risk more when behind"), "turn >= 20 + (opponent - score) / 5" },
  { N_ ("Race when the opponent is close"), "turn >= 20 and opponent < goal - 20" },
  { N_ ("Win in four equal turns"), "turn >= goal / 4" },
  { N_ ("Share out what is left"), "turn >= (goal - score) / ceil((goal - score) / 25)" },
};

static gboolean parse_rule (Parser *self, Phrase *phrase);
static gboolean parse_factor (Parser *self, Phrase *phrase);

static gboolean
is_next (Parser *self, RuleSymbol first, RuleSymbol last)
{
  return self->next->symbol >= first && self->next->symbol <= last;
}

static guint
add_node (Parser *self, RuleNode node)
{
  g_array_append_val (self->nodes, node);

  return self->nodes->len - 1;
}

/* An operation with one operand has it on both sides. */
static guint
add_operation (Parser *self, RuleSymbol symbol, guint left, guint right)
{
  const RuleNode *nodes = (RuleNode *) self->nodes->data;
  guint variables = nodes[left].variables | nodes[right].variables;

  return add_node (self, (RuleNode){ symbol, 0, left, right, variables });
}

static gboolean
check_type (Parser *self, const Phrase *phrase, gboolean wants_condition)
{
  g_autofree char *quoted = NULL;
  g_autofree char *part = NULL;
  g_autofree char *guess = NULL;
  g_autofree char *quoted_guess = NULL;
  guint variables = g_array_index (self->nodes, RuleNode, phrase->node).variables;

  if (phrase->is_condition == wants_condition)
    return TRUE;

  quoted = sow_pig_rule_quote (&self->source, phrase->span);
  if (phrase->is_condition)
    return sow_pig_rule_fail (&self->source, phrase->span,
                              _ ("%s is a condition, but a number is needed here"), quoted);

  part = g_utf8_substring (self->source.text, phrase->span.start, phrase->span.end);
  if (variables & (1 << SOW_PIG_VARIABLE_TURN))
    guess = g_strconcat (part, " >= 20", NULL);
  else if (variables & (1 << SOW_PIG_VARIABLE_ROLLS))
    guess = g_strconcat (part, " >= 5", NULL);
  else
    guess = g_strconcat ("turn >= ", part, NULL);
  quoted_guess = sow_text_quote (guess);
  sow_pig_rule_suggest (&self->source, phrase->span, guess);

  return sow_pig_rule_fail (&self->source, phrase->span,
                            _ ("%s is a number, not a condition. Did you mean %s?"), quoted,
                            quoted_guess);
}

static gboolean
fail_missing_value (Parser *self)
{
  g_autofree char *quoted = sow_pig_rule_quote (&self->source, self->next->span);

  if (self->next->symbol != RULE_END)
    return sow_pig_rule_fail (&self->source, self->next->span,
                              _ ("A number or a variable such as “turn” is missing before %s"),
                              quoted);
  if (self->nodes->len == 0)
    return sow_pig_rule_fail (&self->source, self->next->span,
                              _ ("A rule needs a condition, such as “turn >= 20”"));

  return sow_pig_rule_fail (&self->source, self->next->span,
                            _ ("A number or a variable such as “turn” is missing at the end"));
}

/* Takes the symbol that ends a rule or a parenthesis, or says why something else stands there. */
static gboolean
close_with (Parser *self, RuleSymbol symbol)
{
  SowPigRuleSpan span = self->next->span;
  g_autofree char *quoted = NULL;

  if (self->next->symbol == symbol)
    {
      self->next++;
      return TRUE;
    }

  switch (self->next->symbol)
    {
    case RULE_END:
      return sow_pig_rule_fail (&self->source, span, _ ("A “)” is missing at the end"));
    case RULE_CLOSE:
      return sow_pig_rule_fail (&self->source, span, _ ("This “)” has no “(” before it"));
    case RULE_COMMA:
      /* Translators: the words in quotation marks, min and max are English in every language. */
      return sow_pig_rule_fail (
          &self->source, span,
          _ ("Only min and max take a comma. Write decimals as “2.5”, and join conditions with “and” or “or”"));
    default:
      quoted = sow_pig_rule_quote (&self->source, span);
      return sow_pig_rule_fail (&self->source, span,
                                _ ("Something like “>=”, “*” or “and” is missing before %s"),
                                quoted);
    }
}

/* Steps over a sign or a parenthesis, and reads what it governs, one level deeper. */
static gboolean
descend (Parser *self, ParseFunc parse, Phrase *phrase)
{
  gboolean parsed;

  if (self->depth == SOW_PIG_RULE_MAX_NESTING)
    return sow_pig_rule_fail (&self->source, self->next->span,
                              _ ("A rule can be nested at most %d levels deep"),
                              SOW_PIG_RULE_MAX_NESTING);

  self->next++;
  self->depth++;
  parsed = parse (self, phrase);
  self->depth--;

  return parsed;
}

static gboolean
parse_call (Parser *self, Phrase *phrase)
{
  const RuleToken *name = self->next++;
  gboolean takes_list = name->symbol == RULE_MIN || name->symbol == RULE_MAX;
  g_autofree char *quoted = sow_pig_rule_quote (&self->source, name->span);

  if (self->next->symbol != RULE_OPEN)
    return sow_pig_rule_fail (&self->source, self->next->span, _ ("A “(” is missing after %s"),
                              quoted);
  if (!descend (self, parse_rule, phrase) || !check_type (self, phrase, FALSE))
    return FALSE;

  if (!takes_list)
    phrase->node = add_operation (self, name->symbol, phrase->node, phrase->node);
  else if (self->next->symbol == RULE_CLOSE)
    return sow_pig_rule_fail (&self->source, self->next->span,
                              _ ("%s needs two or more numbers, with commas between them"), quoted);

  while (takes_list && self->next->symbol == RULE_COMMA)
    {
      Phrase other = { 0 };

      if (!descend (self, parse_rule, &other) || !check_type (self, &other, FALSE))
        return FALSE;
      phrase->node = add_operation (self, name->symbol, phrase->node, other.node);
    }

  return close_with (self, RULE_CLOSE);
}

static gboolean
parse_signed (Parser *self, Phrase *phrase)
{
  RuleSymbol sign = self->next->symbol;

  if (!descend (self, parse_factor, phrase) || !check_type (self, phrase, FALSE))
    return FALSE;

  phrase->node =
      add_operation (self, sign, add_node (self, (RuleNode){ RULE_NUMBER }), phrase->node);

  return TRUE;
}

static gboolean
parse_value (Parser *self, Phrase *phrase)
{
  const RuleToken *token = self->next;
  RuleNode node = { token->symbol, token->number };

  if (token->symbol > RULE_NUMBER)
    return fail_missing_value (self);
  if (token->symbol != RULE_NUMBER)
    node.variables = 1U << token->symbol;

  self->next++;
  *phrase = (Phrase){ .node = add_node (self, node) };

  return TRUE;
}

static gboolean
parse_factor (Parser *self, Phrase *phrase)
{
  guint start = self->next->span.start;
  gboolean parsed;

  if (is_next (self, RULE_MIN, RULE_ROUND))
    parsed = parse_call (self, phrase);
  else if (is_next (self, RULE_PLUS, RULE_MINUS))
    parsed = parse_signed (self, phrase);
  else if (self->next->symbol == RULE_OPEN)
    parsed = descend (self, parse_rule, phrase) && close_with (self, RULE_CLOSE);
  else
    parsed = parse_value (self, phrase);

  if (parsed)
    phrase->span = (SowPigRuleSpan){ start, self->next[-1].span.end };

  return parsed;
}

/* Reads operands joined by the operators from @first to @last. Comparisons form a chain, in which
 * each operand is compared with the one before; other operators bind from the left. */
static gboolean
parse_series (Parser *self, ParseFunc parse, RuleSymbol first, RuleSymbol last, Phrase *phrase)
{
  gboolean joins_conditions = first >= RULE_AND;
  gboolean chains = first == RULE_LESS;
  Phrase previous;

  if (!parse (self, phrase))
    return FALSE;

  for (previous = *phrase; is_next (self, first, last);)
    {
      RuleSymbol symbol = self->next++->symbol;
      Phrase operand = { 0 };
      guint node;

      if (!check_type (self, &previous, joins_conditions) || !parse (self, &operand) ||
          !check_type (self, &operand, joins_conditions))
        return FALSE;

      node = add_operation (self, symbol, chains ? previous.node : phrase->node, operand.node);
      if (chains && phrase->is_condition)
        node = add_operation (self, RULE_AND, phrase->node, node);

      *phrase =
          (Phrase){ node, joins_conditions || chains, { phrase->span.start, operand.span.end } };
      previous = operand;
    }

  return TRUE;
}

static gboolean
parse_product (Parser *self, Phrase *phrase)
{
  return parse_series (self, parse_factor, RULE_TIMES, RULE_MODULO, phrase);
}

static gboolean
parse_sum (Parser *self, Phrase *phrase)
{
  return parse_series (self, parse_product, RULE_PLUS, RULE_MINUS, phrase);
}

static gboolean
parse_negation (Parser *self, Phrase *phrase)
{
  guint start = self->next->span.start;

  if (self->next->symbol != RULE_NOT)
    return parse_series (self, parse_sum, RULE_LESS, RULE_UNEQUAL, phrase);

  if (!descend (self, parse_negation, phrase) || !check_type (self, phrase, TRUE))
    return FALSE;

  phrase->node = add_operation (self, RULE_NOT, phrase->node, phrase->node);
  phrase->span.start = start;

  return TRUE;
}

static gboolean
parse_conjunction (Parser *self, Phrase *phrase)
{
  return parse_series (self, parse_negation, RULE_AND, RULE_AND, phrase);
}

static gboolean
parse_rule (Parser *self, Phrase *phrase)
{
  return parse_series (self, parse_conjunction, RULE_OR, RULE_OR, phrase);
}

SowPigRule *
sow_pig_rule_parse (const char *text, SowFault *fault, GError **error)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (RuleNode));
  Parser parser = { .source = { text, fault, error }, .nodes = nodes };
  g_autoptr (GArray) tokens = sow_pig_rule_scan (&parser.source);
  Phrase whole = { 0 };
  SowPigRule *self;

  if (tokens == NULL)
    return NULL;

  parser.next = (RuleToken *) tokens->data;
  if (!parse_rule (&parser, &whole) || !close_with (&parser, RULE_END) ||
      !check_type (&parser, &whole, TRUE))
    return NULL;

  self = g_new (SowPigRule, 1);
  self->n_nodes = nodes->len;
  self->nodes = g_array_steal (nodes, NULL);

  return self;
}

void
sow_pig_rule_free (SowPigRule *self)
{
  g_free (self->nodes);
  g_free (self);
}

gboolean
sow_pig_rule_uses (const SowPigRule *self, SowPigVariable variable)
{
  return (self->nodes[self->n_nodes - 1].variables >> variable) & 1;
}

const SowPigRuleExample *
sow_pig_rule_get_example (guint index)
{
  return index < G_N_ELEMENTS (examples) ? &examples[index] : NULL;
}
