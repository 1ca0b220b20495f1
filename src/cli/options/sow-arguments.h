/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Choice number @index, or NULL past the last. */
typedef const char *(*SowChoiceFunc) (guint index);

/* One description serves parsing, --help and completion. */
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

/* Both lists end with NULL. It refuses an unknown option and a missing value. */
SowArguments *sow_arguments_parse (const SowOption *const *options,
                                   const char *const *words,
                                   GError **error);
void sow_arguments_free (SowArguments *self);

gboolean sow_arguments_check (SowArguments *self, GError **error);

/* The words that are not options, and every value given to @option. The lists end with NULL. */
const char *const *sow_arguments_get_operands (SowArguments *self);
const char *const *sow_arguments_get_all (SowArguments *self, const SowOption *option);

/* An option that the command does not have was not given. Of several values the last counts. */
gboolean sow_arguments_has (SowArguments *self, const SowOption *option);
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

/* Refuses a command line that lacks @option. */
gboolean sow_arguments_require (SowArguments *self, const SowOption *option, GError **error);

/* A new list of the words that @option allows. */
GStrv sow_option_list_choices (const SowOption *option);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SowArguments, sow_arguments_free)

G_END_DECLS
