/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns choice number @index, a static string, or NULL past the last. */
typedef const char *(*SowChoiceFunc) (guint index);

/* Describes one option, for parsing, --help and completion alike. Options are constants, and are
 * told apart by their addresses. */
typedef struct
{
  /* Without the dashes. */
  const char *name;
  /* What stands for its value in --help, or NULL if it takes none. */
  const char *placeholder;
  /* Marked with N_(). */
  const char *description;
  /* Set if the value is one of a few words. */
  SowChoiceFunc get_choice;
  /* If set, it is called with the value before the command does anything. An option that names an
   * output uses it, so that a mistake in the path costs no work. */
  gboolean (*check) (const char *value, GError **error);
} SowOption;

/* What was typed after a command's name. The first wrong value is kept for sow_arguments_check(),
 * and reading it returns the fallback, so that a command reads every option and checks once. */
typedef struct _SowArguments SowArguments;

/* Parses @words, and refuses an unknown option or a missing value. Both lists end with NULL. The
 * caller frees the result, which owns every string that the functions below return. */
SowArguments *sow_arguments_parse (const SowOption *const *options,
                                   const char *const *words,
                                   GError **error);
void sow_arguments_free (SowArguments *self);

/* Fails if any value that has been read so far was wrong. */
gboolean sow_arguments_check (SowArguments *self, GError **error);

/* Returns the words that are not options, as a list that ends with NULL. */
const char *const *sow_arguments_get_operands (SowArguments *self);

/* Returns every value that was given to @option, as a list that ends with NULL. */
const char *const *sow_arguments_get_all (SowArguments *self, const SowOption *option);

/* Whether @option was given. It need not be one of the command's options, so that code which is
 * shared between commands can ask for any. */
gboolean sow_arguments_has (SowArguments *self, const SowOption *option);

/* These return the last value that was given to @option, or else NULL or @fallback. A choice is
 * returned as its index. */
const char *sow_arguments_text (SowArguments *self, const SowOption *option);
gint64 sow_arguments_int (SowArguments *self,
                          const SowOption *option,
                          gint64 min,
                          gint64 max,
                          gint64 fallback);
double sow_arguments_double (SowArguments *self,
                             const SowOption *option,
                             double min,
                             double max,
                             double fallback);
guint sow_arguments_choice (SowArguments *self, const SowOption *option, guint fallback);

/* Fails if @option was not given. */
gboolean sow_arguments_require (SowArguments *self, const SowOption *option, GError **error);

/* Returns the words that @option allows. The caller frees the list. */
GStrv sow_option_list_choices (const SowOption *option);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowArguments, sow_arguments_free)

G_END_DECLS
