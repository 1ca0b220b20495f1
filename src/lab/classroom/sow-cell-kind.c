/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/classroom/sow-cell-kind.h"

#define COMPARISON "[<>=≤≥≠⩽⩾≦≧＜＞＝]"
#define STOP_WORD "(stop|hold|bank|stick|sit|roll|keep)"

/* Headings only help to choose between columns whose contents are alike, so these words need not
 * cover every language. */
#define STRATEGY_WORD                                                                              \
  "(strat[eé]g\\w*|\\brules?|polic(y|ies)|gunner|regel|règle|regla|regola|regra|reguła|kural"   \
  "|правило|стратегия|策略|规则|ルール)"
#define NAME_WORD "(names?|\\b(pré)?nom(bre|e)?|naam|imię|isim|имя|姓名|名字|名前)"

static const char *const patterns[] = {
  [SOW_CELL_STRATEGY_HEADING] = "^(\\S+ )?" STRATEGY_WORD "\\W*$",
  [SOW_CELL_MENTIONS_STRATEGY] = STRATEGY_WORD "\\b|策略|规则",
  [SOW_CELL_NAME_HEADING] = ("^(your|full|student'?s?|pupil|player|first|given|last|family|sur|vor"
                             "|nach)?[ _]?" NAME_WORD "\\W*$"),
  [SOW_CELL_NAME_PART_HEADING] = "^(first|given|last|family|sur|vor|nach|pré)",
  [SOW_CELL_MENTIONS_NAME] = "^(?!.*(teacher|class|" STRATEGY_WORD ")).*" NAME_WORD "(\\b|$)",
  [SOW_CELL_PERSON_HEADING] = ("^(student|pupil|player|team|entrant|author|schüler|spieler)(s|in)?"
                               "\\W*$|^who\\b|学生|玩家"),

  /* In parentheses, a comparison is the example that a form's question gives, and a formula or a
   * tag is somebody's joke of a name. A sentence that gives a reason answers another question. */
  [SOW_CELL_TRY] = ("^\\W*(rule|rolls) ?[:：].|^\\W*hold\\Wat"
                    "|^(?![=+@＝]|.*</?\\pL+>)([^ ]*\\(.*|[^(（]*)" COMPARISON
                    "|^(?!.*(because|\\?))\\W*((i|will|always) )*(if|" STOP_WORD ")\\b.*\\d"),
  [SOW_CELL_ANSWER] =
      ("^(?!.*[?？(:])(.*\\d|.*\\b(i|it|my|until|never|always)\\b|" STOP_WORD ")|^rule:|^\\PL*$"),
  [SOW_CELL_REMARK] = "\\b(because|it|is|the)\\b.* .* |(\\S+ ){6}",
  [SOW_CELL_FIGURES] = "^#?\\d\\PL*$|\\d[:：]\\d\\d|\\d[-/.]\\w+[-/.]\\d|^\\d+ \\pL+\\.?,? \\d{4}$",
  [SOW_CELL_PUPIL_NUMBER] = "^\\d{4,}$",
  /* It is what a form has for an address when it is filled in without signing in. */
  [SOW_CELL_ANONYMOUS] = "^anonym(ous|e)?$",
};

static GRegex *
get_regex (SowCellKind kind)
{
  static gsize compiled[G_N_ELEMENTS (patterns)];

  if (g_once_init_enter (&compiled[kind]))
    g_once_init_leave (&compiled[kind],
                       (gsize) g_regex_new (patterns[kind], G_REGEX_CASELESS, 0, NULL));

  return (GRegex *) compiled[kind];
}

gboolean
sow_cell_is (const char *text, SowCellKind kind)
{
  /* The beginning tells enough, and some patterns are slow on a text of megabytes. */
  char start[1024];

  g_utf8_strncpy (start, text, sizeof start / 4 - 1);

  return *text != '\0' && g_regex_match (get_regex (kind), start, 0, NULL);
}
