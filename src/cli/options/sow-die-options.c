/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-die-options.h"

#include <glib/gi18n.h>

const SowOption sow_option_faces = {
  "faces",
  "N",
  N_ ("The faces of the die, from 2 to 20; 6 unless given"),
};
const SowOption sow_option_losing = {
  "losing",
  "A,B",
  N_ ("The faces that lose the turn total; 1 unless given"),
};
const SowOption sow_option_dice = {
  "dice",
  "FACES",
  N_ ("The faces to come up, in order, as in 5,2,1"),
};

gboolean
sow_die_options_read (SowArguments *arguments, SowPigDie *die, GError **error)
{
  const char *losing = sow_arguments_text (arguments, &sow_option_losing);

  *die = SOW_PIG_USUAL_DIE;
  die->n_faces = sow_arguments_int (arguments, &sow_option_faces, SOW_PIG_MIN_FACES,
                                    SOW_PIG_MAX_FACES, die->n_faces);

  return sow_arguments_check (arguments, error) &&
         (losing == NULL || sow_pig_die_parse_losing (die, losing, "--losing", error));
}
