/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sow-class-sheet.h"

#include <string.h>

#include "core/sow-text.h"

#define SEPARATORS ",;\t"
#define COMPARISON "[<>=≤≥≠⩽⩾≦≧＜＞＝]"

/* The corner of the sheet in which the strategies are looked for. */
#define SEARCHED_ROWS 60
#define SEARCHED_COLUMNS 32

typedef enum
{
  STRATEGY_HEADING,
  NAME_HEADING,
  NAME_PART_HEADING,
  PERSON_HEADING,
  TRY_AT_A_STRATEGY,
  BARE_RULE,
  WORDS,
  ANYTHING,
  N_PATTERNS,
} Pattern;

/* The headings are in the languages that the program speaks, and in a few more. */
static const char *const patterns[N_PATTERNS] = {
  [STRATEGY_HEADING] = "strat[eé]g|\\brules?\\b|polic(y|ies)|gunner|regel|règle|regla|策略|规则",
  [NAME_HEADING] =
      ("^(your|full|student'?s?|pupil|player|team|first|given|last|family|sur|vor|nach)?"
       "[ _]?names?\\W*$|^(pré)?nom(bre|e)?$|姓名|名字"),
  [NAME_PART_HEADING] = "^(first|given|last|family|sur|vor|nach|pré)",
  [PERSON_HEADING] = ("^(student|pupil|player|team|who|entrant|author|schüler|spieler)(s|in)?\\W*$"
                      "|学生|玩家"),
  /* In parentheses, a comparison is the example that a form's question gives. */
  [TRY_AT_A_STRATEGY] = "^(rule|rolls) ?[:：].|^hold|^([^ ]*\\(.*|[^(（]*)" COMPARISON,
  /* A rule compares something. A number counts too, so that it gets the error of a faulty rule. */
  [BARE_RULE] = "^(?!.*:)(\\d|.*" COMPARISON ")",
  [WORDS] = "^\\D*\\pL",
  [ANYTHING] = ".",
};

static gboolean
matches (Pattern pattern, const char *text)
{
  static gsize compiled[N_PATTERNS];

  if (g_once_init_enter (&compiled[pattern]))
    g_once_init_leave (&compiled[pattern],
                       (gsize) g_regex_new (patterns[pattern], G_REGEX_CASELESS, 0, NULL));

  return g_regex_match ((GRegex *) compiled[pattern], text, 0, NULL);
}

static const SowSheetRow *
get_row (const SowClassSheet *self, guint index)
{
  return &g_array_index (self->rows, SowSheetRow, index);
}

static const SowStrategyKind *
find_rule_kind (const SowCatalog *catalog)
{
  const SowStrategyKind *kind;

  for (guint i = 0; (kind = catalog->get_kind (i)) != NULL; i++)
    if (kind->parameter == SOW_PARAMETER_RULE)
      break;

  return kind;
}

static int
count_open_parentheses (const char *text)
{
  int depth = 0;

  for (; *text != '\0'; text++)
    depth += (*text == '(') - (*text == ')');

  return depth;
}

/* In a file that was typed by hand, the comma of min(a, b) may stand outside quotation marks. */
static char *
dup_whole_cell (const SowClassSheet *self, const SowSheetRow *row, guint column)
{
  g_autoptr (GString) text = g_string_new (sow_sheet_row_get (row, column));
  int depth = self->separator == ',' ? count_open_parentheses (text->str) : 0;

  for (guint next = column + 1; depth > 0 && next < row->cells->len; next++)
    {
      g_string_append_printf (text, ", %s", sow_sheet_row_get (row, next));
      depth += count_open_parentheses (sow_sheet_row_get (row, next));
    }

  return g_strdup (depth == 0 ? text->str : sow_sheet_row_get (row, column));
}

static char *
dup_strategy (const SowClassSheet *self, const SowSheetRow *row, guint column)
{
  const SowStrategyKind *rule = find_rule_kind (self->catalog);
  g_autofree char *cell = dup_whole_cell (self, row, column);
  g_autofree char *narrow = sow_text_narrow (cell);
  g_autofree char *text = g_ascii_strdown (narrow, -1);

  return rule != NULL && matches (BARE_RULE, text) ? g_strconcat (rule->id, ":", text, NULL)
                                                   : g_steal_pointer (&text);
}

static gboolean
has_strategy (const SowClassSheet *self, const SowSheetRow *row, guint column)
{
  g_autofree char *strategy = dup_strategy (self, row, column);

  return *strategy != '\0' && self->catalog->check (strategy, NULL);
}

static gboolean
is_strategy_heading (const char *text)
{
  return !matches (TRY_AT_A_STRATEGY, text) && matches (STRATEGY_HEADING, text);
}

/* Two points for each strategy in the column. A heading earns one and any other filled cell a
 * little, so that a sheet in which every row is wrong still gets errors about the right column. */
static double
score_column (const SowClassSheet *self, guint column)
{
  double score = 0;

  for (guint i = 0; i < MIN (self->rows->len, SEARCHED_ROWS); i++)
    {
      const char *text = sow_sheet_row_get (get_row (self, i), column);

      if (*text == '\0')
        continue;
      if (has_strategy (self, get_row (self, i), column))
        score += 2;
      else if (get_row (self, i)->cells->len > 1)
        score += i < 10 && is_strategy_heading (text) ? 1 : 0.001;
    }

  return score;
}

/* Returns the score of the best column. Of two equal columns it takes the later, because names
 * usually come first, and a pupil may be entered under a name such as “Random”. */
static double
find_strategy_column (SowClassSheet *self)
{
  double best = 0;

  for (guint column = 0; column < SEARCHED_COLUMNS; column++)
    {
      double score = score_column (self, column);

      if (score > 0 && score >= best)
        {
          best = score;
          self->strategy_column = column;
        }
    }

  return best;
}

/* A title stands alone in its row. Anything else above the first strategy may be someone's entry
 * with a slip in it, which must not be dropped in silence. */
static gboolean
is_title (const SowClassSheet *self, const SowSheetRow *row)
{
  const char *text = sow_sheet_row_get (row, self->strategy_column);

  if (sow_sheet_row_count_filled (row) > 1 || row->unclosed ||
      has_strategy (self, row, self->strategy_column))
    return FALSE;

  return *text == '\0' || g_str_has_prefix (text, "sep=") ||
         (strchr (text, ' ') != NULL && !matches (TRY_AT_A_STRATEGY, text));
}

static gboolean
has_name_heading (const SowSheetRow *row)
{
  for (guint column = 0; column < MIN (row->cells->len, SEARCHED_COLUMNS); column++)
    if (matches (NAME_HEADING, sow_sheet_row_get (row, column)) ||
        matches (PERSON_HEADING, sow_sheet_row_get (row, column)))
      return TRUE;

  return FALSE;
}

/* Looks for the header above the first strategy. A row with a heading such as "Name" ends the
 * search. One with only a word such as "strategy" does not, because it may be a title. */
static void
find_header (SowClassSheet *self)
{
  for (guint i = 0; i < MIN (self->rows->len, SEARCHED_ROWS); i++)
    {
      const SowSheetRow *row = get_row (self, i);
      const char *text = sow_sheet_row_get (row, self->strategy_column);
      gboolean sure = *text != '\0' && has_name_heading (row);

      if (has_strategy (self, row, self->strategy_column))
        return;
      if (sure || is_strategy_heading (text))
        {
          self->header = row;
          self->first_row = i + 1;
        }
      if (sure)
        return;
    }
}

static void
skip_titles (SowClassSheet *self)
{
  for (; self->first_row < self->rows->len; self->first_row++)
    if (!is_title (self, get_row (self, self->first_row)))
      break;
}

static void
find_headed_names (SowClassSheet *self, Pattern pattern)
{
  const SowSheetRow *header = self->header;
  gboolean partial = FALSE;

  for (guint column = 0;
       column < header->cells->len && self->n_name_columns < G_N_ELEMENTS (self->name_columns);
       column++)
    {
      const char *heading = sow_sheet_row_get (header, column);

      if (column == self->strategy_column || !matches (pattern, heading))
        continue;

      partial |= matches (NAME_PART_HEADING, heading);
      if (self->n_name_columns == 0 || partial)
        self->name_columns[self->n_name_columns++] = column;
    }
}

/* Takes the first column in which most entries have something that fits @pattern. */
static void
find_unheaded_names (SowClassSheet *self, Pattern pattern)
{
  guint end = MIN (self->rows->len, self->first_row + SEARCHED_ROWS);

  for (guint column = 0; column < MIN (self->width, SEARCHED_COLUMNS) && self->n_name_columns == 0;
       column++)
    {
      guint count = 0;

      for (guint i = self->first_row; i < end && column != self->strategy_column; i++)
        count += matches (pattern, sow_sheet_row_get (get_row (self, i), column));
      if (count > 0 && 2 * count >= end - self->first_row)
        self->name_columns[self->n_name_columns++] = column;
    }
}

static void
find_layout (SowClassSheet *self)
{
  find_header (self);
  self->width = G_MAXUINT;

  /* Below a header with names, a lone cell is no title but someone who has no strategy yet. */
  if (self->header != NULL && sow_sheet_row_count_filled (self->header) > 1)
    self->width = self->header->cells->len;
  else
    skip_titles (self);

  for (guint i = self->first_row; i < self->rows->len; i++)
    if (get_row (self, i)->cells->len < self->width &&
        has_strategy (self, get_row (self, i), self->strategy_column))
      self->width = get_row (self, i)->cells->len;

  if (self->header != NULL)
    find_headed_names (self, NAME_HEADING);
  if (self->header != NULL && self->n_name_columns == 0)
    find_headed_names (self, PERSON_HEADING);

  /* Words make better names than row numbers or dates do. */
  find_unheaded_names (self, WORDS);
  find_unheaded_names (self, ANYTHING);
}

SowClassSheet *
sow_class_sheet_new (const char *text, const SowCatalog *catalog)
{
  SowClassSheet *self = g_new0 (SowClassSheet, 1);
  double best = -1;

  self->catalog = catalog;
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      g_autoptr (GArray) rows = sow_sheet_split (text, *separator, SEARCHED_ROWS);
      SowClassSheet candidate = { catalog, *separator, rows };
      double score = find_strategy_column (&candidate);

      if (score > best)
        {
          best = score;
          self->separator = *separator;
          self->strategy_column = candidate.strategy_column;
        }
    }

  self->rows = sow_sheet_split (text, self->separator, SOW_CLASS_SHEET_MAX_ROWS);
  find_layout (self);

  return self;
}

void
sow_class_sheet_free (SowClassSheet *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

char *
sow_class_sheet_dup_name (const SowClassSheet *self, const SowSheetRow *row)
{
  const char *first =
      self->n_name_columns > 0 ? sow_sheet_row_get (row, self->name_columns[0]) : "";
  const char *second =
      self->n_name_columns > 1 ? sow_sheet_row_get (row, self->name_columns[1]) : "";

  return g_strstrip (g_strjoin (" ", first, second, NULL));
}

char *
sow_class_sheet_dup_strategy (const SowClassSheet *self, const SowSheetRow *row)
{
  return dup_strategy (self, row, self->strategy_column);
}

gboolean
sow_class_sheet_repeats_header (const SowClassSheet *self, const SowSheetRow *row)
{
  if (self->header == NULL)
    return FALSE;

  for (guint column = 0; column < MAX (row->cells->len, self->header->cells->len); column++)
    if (!g_str_equal (sow_sheet_row_get (row, column), sow_sheet_row_get (self->header, column)))
      return FALSE;

  return TRUE;
}
