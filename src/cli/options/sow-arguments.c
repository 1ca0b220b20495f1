/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/options/sow-arguments.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "core/sow-text.h"

/* What GOptionContext has found for one option. */
typedef struct
{
  const SowOption *option;
  /* For an option that takes no value: whether it was given. */
  gboolean is_set;
  /* For an option that takes a value: each one given, or NULL. */
  GStrv values;
} Given;

struct _SowArguments
{
  /* One for each option of the command, and then one that has no option. */
  Given *given;
  GStrv operands;
  /* The first wrong value that was read. */
  GError *error;
};

static char *
spell (const SowOption *option)
{
  return g_strconcat ("--", option->name, NULL);
}

/* Returns the empty last element if the command does not have @option. */
static const Given *
look_up (SowArguments *self, const SowOption *option)
{
  const Given *given = self->given;

  while (given->option != NULL && given->option != option)
    given++;

  return given;
}

static gboolean
fail_no_value (const SowOption *option, GError **error)
{
  return sow_fail (error, _ ("--%s needs a value, as in “--%s %s”"), option->name, option->name,
                   option->placeholder);
}

/* Explains a @word that GOptionContext could not use, whose own message would not say what is
 * allowed. A known option is left over only if it lacks its value. */
static gboolean
fail_option (const SowOption *const *options, const char *word, GError **error)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *typed = g_strndup (word, strcspn (word, "="));
  g_autofree char *quoted = sow_text_quote (typed);
  g_autofree char *allowed = NULL;

  for (guint i = 0; options[i] != NULL; i++)
    {
      g_ptr_array_add (known, spell (options[i]));
      if (g_str_equal (typed, known->pdata[i]))
        return fail_no_value (options[i], error);
    }

  g_ptr_array_add (known, g_strdup ("--help"));
  allowed = sow_text_join_choices ((const char *const *) known->pdata);
  return sow_fail (error, _ ("This command has no option %s: use %s"), quoted, allowed);
}

/* Refuses three slips that GOptionContext lets pass: “--coach=no”, which it takes for “--coach”; an
 * empty value; and “--record --no-save”, where it takes the second option for a value. */
static gboolean
check_values (const Given *given, const char *const *words, GError **error)
{
  g_autofree char *prefix = g_strconcat ("--", given->option->name, "=", NULL);

  for (guint i = 0; given->is_set && words[i] != NULL; i++)
    if (g_str_has_prefix (words[i], prefix))
      return sow_fail (error, _ ("--%s takes no value"), given->option->name);

  for (char **value = given->values; value != NULL && *value != NULL; value++)
    {
      g_autofree char *joined = g_strconcat (prefix, *value, NULL);

      if (**value == '\0' || (g_str_has_prefix (*value, "--") && !g_strv_contains (words, joined)))
        return fail_no_value (given->option, error);
    }

  return TRUE;
}

/* Takes the operands from the words that GOptionContext has left @over. A negative number is an
 * operand, and so is every word after “--”. */
static gboolean
take_operands (SowArguments *self, const SowOption *const *options, char **over, GError **error)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();

  for (; *over != NULL && !g_str_equal (*over, "--"); over++)
    {
      const char *word = *over;

      if (word[0] == '-' && word[1] != '\0' && !g_ascii_isdigit (word[1]))
        return fail_option (options, word, error);
      g_strv_builder_add (operands, word);
    }
  if (*over != NULL)
    g_strv_builder_addv (operands, (const char **) over + 1);

  self->operands = g_strv_builder_end (operands);
  return TRUE;
}

/* Values are taken as file names because GLib does not convert those. As strings, a name such as
 * Zoë would be refused in the C locale. */
static void
add_entry (GOptionContext *context, Given *given)
{
  gboolean is_flag = given->option->placeholder == NULL;
  const GOptionEntry entries[] = {
    { given->option->name, .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
      .arg_data = is_flag ? (gpointer) &given->is_set : &given->values },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

SowArguments *
sow_arguments_parse (const SowOption *const *options, const char *const *words, GError **error)
{
  g_autoptr (SowArguments) self = g_new0 (SowArguments, 1);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  guint n_options = 0;

  while (options[n_options] != NULL)
    n_options++;
  self->given = g_new0 (Given, n_options + 1);
  for (guint i = 0; i < n_options; i++)
    {
      self->given[i].option = options[i];
      add_entry (context, &self->given[i]);
    }
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);

  g_strv_builder_add (builder, g_get_prgname ());
  g_strv_builder_addv (builder, (const char **) words);
  argv = g_strv_builder_end (builder);

  /* The one thing that can fail is a last option that has no value. */
  if (!g_option_context_parse_strv (context, &argv, NULL))
    {
      fail_option (options, words[g_strv_length ((GStrv) words) - 1], error);
      return NULL;
    }

  for (guint i = 0; i < n_options; i++)
    if (!check_values (&self->given[i], words, error))
      return NULL;

  return take_operands (self, options, argv + 1, error) ? g_steal_pointer (&self) : NULL;
}

void
sow_arguments_free (SowArguments *self)
{
  for (Given *given = self->given; given->option != NULL; given++)
    g_strfreev (given->values);

  g_free (self->given);
  g_strfreev (self->operands);
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
sow_arguments_check (SowArguments *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (self->error));
  return FALSE;
}

const char *const *
sow_arguments_get_operands (SowArguments *self)
{
  return (const char *const *) self->operands;
}

const char *const *
sow_arguments_get_all (SowArguments *self, const SowOption *option)
{
  static const char *const none[] = { NULL };
  GStrv values = look_up (self, option)->values;

  return values != NULL ? (const char *const *) values : none;
}

gboolean
sow_arguments_has (SowArguments *self, const SowOption *option)
{
  const Given *given = look_up (self, option);

  return given->is_set || given->values != NULL;
}

const char *
sow_arguments_text (SowArguments *self, const SowOption *option)
{
  GStrv values = look_up (self, option)->values;

  return values != NULL ? values[g_strv_length (values) - 1] : NULL;
}

gint64
sow_arguments_int (SowArguments *self,
                   const SowOption *option,
                   gint64 min,
                   gint64 max,
                   gint64 fallback)
{
  const char *text = sow_arguments_text (self, option);
  g_autofree char *what = spell (option);
  gint64 value = fallback;

  if (text != NULL && self->error == NULL)
    sow_parse_int (text, what, min, max, &value, &self->error);

  return self->error == NULL ? value : fallback;
}

double
sow_arguments_double (SowArguments *self,
                      const SowOption *option,
                      double min,
                      double max,
                      double fallback)
{
  const char *text = sow_arguments_text (self, option);
  g_autofree char *what = spell (option);
  double value = fallback;

  if (text != NULL && self->error == NULL)
    sow_parse_double (text, what, min, max, &value, &self->error);

  return value;
}

guint
sow_arguments_choice (SowArguments *self, const SowOption *option, guint fallback)
{
  const char *text = sow_arguments_text (self, option);
  g_auto (GStrv) choices = sow_option_list_choices (option);
  g_autofree char *what = spell (option);
  guint value = fallback;

  if (text != NULL && self->error == NULL)
    sow_parse_choice (text, what, (const char *const *) choices, &value, &self->error);

  return value;
}

gboolean
sow_arguments_require (SowArguments *self, const SowOption *option, GError **error)
{
  return sow_arguments_has (self, option) ||
         sow_fail (error, _ ("This command needs --%s %s"), option->name, option->placeholder);
}

GStrv
sow_option_list_choices (const SowOption *option)
{
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  for (guint i = 0; option->get_choice (i) != NULL; i++)
    g_strv_builder_add (choices, option->get_choice (i));

  return g_strv_builder_end (choices);
}
