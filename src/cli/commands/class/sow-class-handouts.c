/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/commands/sow-commands.h"
#include "cli/options/sow-paths.h"
#include "cli/options/sow-pig-options.h"
#include "core/sow-error.h"
#include "lab/handouts/sow-handouts.h"
#include "pig/strategy/sow-pig-catalog.h"

/* For the rare pairs whose chances cannot be worked out. */
#define GAMES 10000

static const char *
get_paper (guint index)
{
  static const char *const papers[] = {
    [SOW_PAPER_A4] = "a4", [SOW_PAPER_LETTER] = "letter", NULL
  };

  return papers[index];
}

static gboolean
check_out_file (const char *argument, GError **error)
{
  return sow_path_check_writable (argument, SOW_REPLACE_CONTENTS, error);
}

static const SowOption option_out = { "out", "FILE", N_ ("The PDF file to write"),
                                      .check = check_out_file };
static const SowOption option_paper = { "paper", "PAPER", N_ ("The size of the pages"), get_paper };
static const SowOption option_title = { "title", "TEXT",
                                        N_ ("The name of the class, for the top of each page") };

static GFile *
get_file (const char *argument)
{
  g_autofree char *path = sow_path_from_argument (argument);

  return g_file_new_for_path (path);
}

static SowReport *
hand_out (SowArguments *arguments, SowJob *job, GError **error)
{
  const char *list = sow_arguments_get_operands (arguments)[0];
  SowPaper paper = sow_arguments_choice (arguments, &option_paper, SOW_PAPER_A4);
  SowSimulation simulation = { GAMES, sow_pig_options_read_simulation (arguments).seed };
  g_autoptr (SowEntries) entries = sow_entries_new (sow_pig_get_catalog ());
  g_autoptr (SowPigArena) arena = sow_pig_options_read_arena (arguments, error);
  g_autoptr (SowClassFeedback) feedback = NULL;
  g_autoptr (GFile) list_file = get_file (list);
  g_autoptr (GFile) file = NULL;

  if (arena == NULL || !sow_arguments_require (arguments, &option_out, error))
    return NULL;

  file = get_file (sow_arguments_text (arguments, &option_out));
  if (g_file_equal (file, list_file))
    {
      sow_fail (error, _ ("The handouts would replace the class list: give --out another file"));
      return NULL;
    }

  if (sow_class_options_add_file (arguments, list, entries, error))
    feedback = sow_class_feedback_new (arena, entries, simulation, job, error);
  if (feedback == NULL ||
      !sow_handouts_write (feedback, sow_arguments_text (arguments, &option_title), paper, file,
                           error))
    return NULL;

  return g_object_ref (sow_class_feedback_get_report (feedback));
}

const SowCommand sow_class_handouts_command = {
  .game = "class",
  .name = "handouts",
  .usage = "FILE --out FILE.pdf [OPTION...]",
  .summary = N_ ("Write a page of feedback for each pupil"),
  .description =
      N_ ("Ranks the Pig strategies in a class list, and writes one PDF with a page for "
          "each pupil and a summary for the teacher. A page tells the pupil’s place, "
          "whom they beat, where their rule gives most away, and one change that helps."),
  .example = "- --out handouts.pdf <<<$'Ann, stop at 20\\nBob, roll 4 times'",
  .options = SOW_OPTIONS (&option_out,
                          &option_paper,
                          &option_title,
                          SOW_CLASS_LIST_OPTIONS,
                          SOW_PIG_OPTIONS,
                          &sow_option_seed,
                          &sow_option_threads,
                          &sow_option_format,
                          &sow_option_chart),
  .min_operands = 1,
  .max_operands = 1,
  .report = hand_out,
};
