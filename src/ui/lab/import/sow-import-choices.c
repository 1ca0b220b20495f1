/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/import/sow-import-choices.h"

#include <glib/gi18n.h>

#include "core/sow-text.h"
#include "ui/common/sow-widgets.h"

/* What spreadsheets save in, around the world. The first line leaves the choice to the reader. */
static const struct
{
  const char *name;
  const char *title;
} encodings[] = {
  { NULL, NC_ ("encoding", "Automatic") },
  { "UTF-8", NC_ ("encoding", "Unicode") },
  { "UTF-16", NC_ ("encoding", "Unicode") },
  { "WINDOWS-1252", NC_ ("encoding", "Western") },
  { "MACINTOSH", NC_ ("encoding", "Western") },
  { "WINDOWS-1250", NC_ ("encoding", "Central European") },
  { "WINDOWS-1257", NC_ ("encoding", "Baltic") },
  { "WINDOWS-1251", NC_ ("encoding", "Cyrillic") },
  { "WINDOWS-1253", NC_ ("encoding", "Greek") },
  { "WINDOWS-1254", NC_ ("encoding", "Turkish") },
  { "WINDOWS-1255", NC_ ("encoding", "Hebrew") },
  { "WINDOWS-1256", NC_ ("encoding", "Arabic") },
  { "WINDOWS-1258", NC_ ("encoding", "Vietnamese") },
  { "WINDOWS-874", NC_ ("encoding", "Thai") },
  { "GB18030", NC_ ("encoding", "Simplified Chinese") },
  { "BIG5", NC_ ("encoding", "Traditional Chinese") },
  { "CP932", NC_ ("encoding", "Japanese") },
  { "CP949", NC_ ("encoding", "Korean") },
};

struct _SowImportChoices
{
  AdwBin parent_instance;

  GtkWidget *names_box;
  GtkDropDown *names_drop_down;
  GtkWidget *strategies_box;
  GtkDropDown *strategies_drop_down;
  GtkWidget *encoding_box;
  GtkDropDown *encoding_drop_down;
  GtkLabel *doubt_label;
  GtkCheckButton *header_check;

  /* For each line of the two lists of columns, its number as text. */
  GPtrArray *numbers;
  /* What the user has chosen, or NULL. */
  const char *encoding;
  char *names;
  char *strategies;
  gboolean filling_in;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SowImportChoices, sow_import_choices, ADW_TYPE_BIN)

static void
on_column_chosen (SowImportChoices *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  char **choice = drop_down == self->names_drop_down ? &self->names : &self->strategies;
  guint line = gtk_drop_down_get_selected (drop_down);

  if (self->filling_in)
    return;

  /* The list of names ends with a line for having none. */
  g_free (*choice);
  *choice = g_strdup (line < self->numbers->len ? self->numbers->pdata[line] : "");
  g_signal_emit (self, changed_signal, 0);
}

static void
on_encoding_chosen (SowImportChoices *self)
{
  if (self->filling_in)
    return;

  self->encoding = encodings[gtk_drop_down_get_selected (self->encoding_drop_down)].name;
  g_clear_pointer (&self->names, g_free);
  g_clear_pointer (&self->strategies, g_free);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_header_toggled (SowImportChoices *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* As a spreadsheet has it: A to Z, then AA and so on. */
static char *
describe_column (const SowClassList *list, guint column)
{
  char letters[] = { 'A' + column / 26 - 1, 'A' + column % 26, '\0' };

  return g_strdup_printf ("%s: %s", letters + (column < 26),
                          (const char *) list->columns->pdata[column]);
}

static void
list_columns (SowImportChoices *self,
              GtkDropDown *drop_down,
              const SowClassList *list,
              guint chosen)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint line = GTK_INVALID_LIST_POSITION;

  g_ptr_array_set_size (self->numbers, 0);
  for (guint column = 0; column < list->columns->len; column++)
    if (list->columns->pdata[column] != NULL)
      {
        line = column == chosen ? self->numbers->len : line;
        gtk_string_list_take (titles, describe_column (list, column));
        g_ptr_array_add (self->numbers, g_strdup_printf ("%u", column + 1));
      }

  if (drop_down == self->names_drop_down)
    gtk_string_list_append (titles, _ ("No names"));

  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (drop_down, MIN (line, self->numbers->len));
}

static void
show_doubts (SowImportChoices *self, const SowClassList *list)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (list != NULL && list->encoding_in_doubt)
    g_string_append_printf (text,
                            _ ("The file does not say how its letters are stored, so %s was "
                               "taken. If names look wrong, choose another encoding."),
                            list->encoding);

  if (list != NULL && list->rival_column != SOW_NO_COLUMN &&
      list->columns->pdata[list->rival_column] != NULL)
    {
      g_autofree char *quoted = sow_text_quote (list->columns->pdata[list->rival_column]);

      g_string_append (text, text->len > 0 ? "\n" : "");
      g_string_append_printf (
          text, _ ("The column %s has strategies too. Check that the right one is chosen."),
          quoted);
    }

  gtk_label_set_text (self->doubt_label, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->doubt_label), text->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->header_check), list != NULL && list->row_in_doubt > 0);
}

static void
sow_import_choices_dispose (GObject *object)
{
  /* The lists empty as they are taken apart. */
  SOW_IMPORT_CHOICES (object)->filling_in = TRUE;

  G_OBJECT_CLASS (sow_import_choices_parent_class)->dispose (object);
}

static void
sow_import_choices_finalize (GObject *object)
{
  SowImportChoices *self = SOW_IMPORT_CHOICES (object);

  g_ptr_array_unref (self->numbers);
  g_free (self->names);
  g_free (self->strategies);

  G_OBJECT_CLASS (sow_import_choices_parent_class)->finalize (object);
}

static void
sow_import_choices_class_init (SowImportChoicesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_import_choices_dispose;
  G_OBJECT_CLASS (klass)->finalize = sow_import_choices_finalize;

  changed_signal = g_signal_new ("changed", SOW_TYPE_IMPORT_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/import/sow-import-choices.ui");
  gtk_widget_class_bind_template_child (widget_class, SowImportChoices, names_box);
  gtk_widget_class_bind_template_child (widget_class, SowImportChoices, names_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowImportChoices, strategies_box);
  gtk_widget_class_bind_template_child (widget_class, SowImportChoices, strategies_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowImportChoices, encoding_box);
  gtk_widget_class_bind_template_child (widget_class, SowImportChoices, encoding_drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowImportChoices, doubt_label);
  gtk_widget_class_bind_template_child (widget_class, SowImportChoices, header_check);
  gtk_widget_class_bind_template_callback (widget_class, on_column_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_encoding_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_header_toggled);
}

static void
sow_import_choices_init (SowImportChoices *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  self->numbers = g_ptr_array_new_with_free_func (g_free);
  self->filling_in = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->names_drop_down);
  sow_drop_down_allow_shrinking (self->strategies_drop_down);
  sow_drop_down_allow_shrinking (self->encoding_drop_down);

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      const char *title = g_dpgettext2 (NULL, "encoding", encodings[i].title);

      gtk_string_list_take (titles, encodings[i].name != NULL
                                        ? g_strdup_printf ("%s (%s)", title, encodings[i].name)
                                        : g_strdup (title));
    }
  gtk_drop_down_set_model (self->encoding_drop_down, G_LIST_MODEL (titles));
  sow_import_choices_show (self, NULL, FALSE);
}

SowClassChoices
sow_import_choices_get (SowImportChoices *self)
{
  return (SowClassChoices){ self->encoding, self->names, self->strategies,
                            !gtk_check_button_get_active (self->header_check) };
}

void
sow_import_choices_show (SowImportChoices *self, const SowClassList *list, gboolean has_encoding)
{
  self->filling_in = TRUE;
  gtk_widget_set_visible (self->names_box, list != NULL);
  gtk_widget_set_visible (self->strategies_box, list != NULL);
  gtk_widget_set_visible (self->encoding_box, has_encoding);
  show_doubts (self, list);

  if (list != NULL)
    {
      list_columns (self, self->names_drop_down, list, list->name_column);
      list_columns (self, self->strategies_drop_down, list, list->strategy_column);
    }

  for (guint i = 1; list != NULL && i < G_N_ELEMENTS (encodings); i++)
    if (g_strcmp0 (encodings[i].name, list->encoding) == 0)
      gtk_drop_down_set_selected (self->encoding_drop_down, i);

  self->filling_in = FALSE;
}
