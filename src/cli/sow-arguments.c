/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "cli/sow-arguments.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "core/sow-text.h"

/* GOptionContext is not used because its errors do not say what is allowed, and because it refuses
 * a name such as Zoë unless the locale can spell it. */
struct _SowArguments
{
  /* From a SowOption to a GPtrArray of its values. Like the operands, they are borrowed. */
  GHashTable *values;
  GPtrArray *operands;
  GError *error;
};

static char *
spell (const SowOption *option)
{
  return g_strconcat ("--", option->name, NULL);
}

static gboolean
looks_like_option (const char *word)
{
  return word[0] == '-' && word[1] != '\0' && !g_ascii_isdigit (word[1]);
}

static const SowOption *
find_option (const SowOption *const *options, const char *word, GError **error)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *typed = g_strndup (word, strcspn (word, "="));
  g_autofree char *quoted = NULL;
  g_autofree char *allowed = NULL;

  for (guint i = 0; options[i] != NULL; i++)
    {
      g_ptr_array_add (known, spell (options[i]));
      if (g_str_equal (typed, known->pdata[i]))
        return options[i];
    }

  g_ptr_array_add (known, g_strdup ("--help"));
  quoted = sow_text_quote (typed);
  allowed = sow_text_join_choices ((const char *const *) known->pdata);
  sow_fail (error, _ ("This command has no option %s: use %s"), quoted, allowed);

  return NULL;
}

static void
add_value (SowArguments *self, const SowOption *option, const char *value)
{
  GPtrArray *values = g_hash_table_lookup (self->values, option);

  if (values == NULL)
    {
      values = g_ptr_array_new_null_terminated (1, NULL, TRUE);
      g_hash_table_insert (self->values, (gpointer) option, values);
    }
  g_ptr_array_add (values, (gpointer) value);
}

/* Takes the option at the head of @words. Returns how many words that was, or 0 for a fault. */
static guint
take_option (SowArguments *self,
             const SowOption *const *options,
             const char *const *words,
             GError **error)
{
  const SowOption *option = find_option (options, words[0], error);
  const char *equals = strchr (words[0], '=');
  const char *value = equals != NULL ? equals + 1 : words[1];

  if (option == NULL)
    return 0;

  if (option->placeholder == NULL && equals != NULL)
    return sow_fail (error, _ ("--%s takes no value"), option->name);

  if (option->placeholder == NULL)
    {
      add_value (self, option, "");
      return 1;
    }

  if (value == NULL || value[0] == '\0' || (equals == NULL && g_str_has_prefix (value, "--")))
    return sow_fail (error, _ ("--%s needs a value, as in “--%s %s”"), option->name, option->name,
                     option->placeholder);

  add_value (self, option, value);
  return equals != NULL ? 1 : 2;
}

SowArguments *
sow_arguments_parse (const SowOption *const *options, const char *const *words, GError **error)
{
  g_autoptr (SowArguments) self = g_new0 (SowArguments, 1);
  gboolean only_operands = FALSE;

  self->values = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->operands = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  while (*words != NULL)
    {
      guint taken = 1;

      if (only_operands || !looks_like_option (*words))
        g_ptr_array_add (self->operands, (gpointer) *words);
      else if (g_str_equal (*words, "--"))
        only_operands = TRUE;
      else
        taken = take_option (self, options, words, error);

      if (taken == 0)
        return NULL;
      words += taken;
    }

  return g_steal_pointer (&self);
}

void
sow_arguments_free (SowArguments *self)
{
  g_hash_table_unref (self->values);
  g_ptr_array_unref (self->operands);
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
  return (const char *const *) self->operands->pdata;
}

const char *const *
sow_arguments_get_all (SowArguments *self, const SowOption *option)
{
  static const char *const none[] = { NULL };
  GPtrArray *values = g_hash_table_lookup (self->values, option);

  return values != NULL ? (const char *const *) values->pdata : none;
}

gboolean
sow_arguments_has (SowArguments *self, const SowOption *option)
{
  return g_hash_table_contains (self->values, option);
}

const char *
sow_arguments_text (SowArguments *self, const SowOption *option)
{
  GPtrArray *values = g_hash_table_lookup (self->values, option);

  return values != NULL ? values->pdata[values->len - 1] : NULL;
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
