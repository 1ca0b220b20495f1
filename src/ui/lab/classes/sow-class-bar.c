/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/classes/sow-class-bar.h"

#include <glib/gi18n.h>

#include "core/game/sow-player.h"
#include "core/sow-text.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

struct _SowClassBar
{
  AdwBin parent_instance;

  GtkDropDown *class_drop_down;

  SowClasses *classes;
  /* NULL while no class is open. */
  char *open_id;
  gboolean filling_in;
};

enum
{
  OPENED,
  RENAMED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowClassBar, sow_class_bar, ADW_TYPE_BIN)

static void
show_open (SowClassBar *self)
{
  g_autoptr (GPtrArray) named = sow_classes_list_named (self->classes);
  guint index;
  gboolean is_open = g_ptr_array_find (named, sow_class_bar_get_open (self), &index);

  self->filling_in = TRUE;
  gtk_drop_down_set_selected (self->class_drop_down, is_open ? index + 1 : 0);
  self->filling_in = FALSE;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.rename", is_open);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "class.delete", is_open);
}

static void
list_classes (SowClassBar *self)
{
  g_autoptr (GPtrArray) named = sow_classes_list_named (self->classes);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_string_list_append (names, _ ("No Class"));
  for (guint i = 0; i < named->len; i++)
    gtk_string_list_append (names, ((SowSavedClass *) named->pdata[i])->name);

  self->filling_in = TRUE;
  gtk_drop_down_set_model (self->class_drop_down, G_LIST_MODEL (names));
  show_open (self);
}

static void
on_chosen (SowClassBar *self)
{
  guint index = gtk_drop_down_get_selected (self->class_drop_down);
  g_autoptr (GPtrArray) named = NULL;

  if (self->filling_in)
    return;

  named = sow_classes_list_named (self->classes);
  sow_class_bar_open (self, index > 0 ? ((SowSavedClass *) named->pdata[index - 1])->id : NULL);
}

static gboolean
is_taken (SowClassBar *self, const char *name, const char *own_id)
{
  g_autoptr (GPtrArray) named = sow_classes_list_named (self->classes);

  for (guint i = 0; i < named->len; i++)
    {
      const SowSavedClass *saved = named->pdata[i];

      if (g_strcmp0 (saved->id, own_id) != 0 && sow_text_alike (saved->name, name))
        return TRUE;
    }

  return FALSE;
}

/* Returns a name that no class but @own_id has. */
static char *
make_unique (SowClassBar *self, const char *typed, const char *own_id)
{
  g_autofree char *name = g_strstrip (sow_text_printable (typed));
  const char *stem = *name != '\0' ? name : _ ("New Class");
  char *unique = g_strdup (stem);

  for (guint n = 2; is_taken (self, unique, own_id); n++)
    {
      g_free (unique);
      unique = g_strdup_printf ("%s (%u)", stem, n);
    }

  return unique;
}

static const char *
get_typed_name (AdwMessageDialog *dialog)
{
  return gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)));
}

static void
on_create (SowClassBar *self, const char *response, AdwMessageDialog *dialog)
{
  sow_class_bar_create (self, get_typed_name (dialog));
}

static void
on_rename (SowClassBar *self, const char *response, AdwMessageDialog *dialog)
{
  SowSavedClass *saved = sow_saved_class_copy (sow_class_bar_get_open (self));

  g_free (saved->name);
  saved->name = make_unique (self, get_typed_name (dialog), saved->id);
  sow_classes_keep (self->classes, saved);
  g_signal_emit (self, signals[RENAMED], 0);
}

static void
on_delete (SowClassBar *self)
{
  g_autofree char *id = g_strdup (self->open_id);

  sow_class_bar_open (self, NULL);
  sow_classes_delete (self->classes, id);
}

/* A question that calls @func if it is answered with @verb. */
static AdwMessageDialog *
new_question (SowClassBar *self, const char *heading, const char *verb, GCallback func)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), heading, NULL));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "yes", verb, NULL);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::yes", func, self, G_CONNECT_SWAPPED);

  return dialog;
}

static void
ask_for_name (AdwMessageDialog *dialog, const char *name)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name, "max-length", SOW_MAX_NAME_LENGTH,
                                   "activates-default", TRUE, NULL);

  sow_set_accessible_label (entry, _ ("Class name"));
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_set_default_response (dialog, "yes");
  adw_message_dialog_set_response_appearance (dialog, "yes", ADW_RESPONSE_SUGGESTED);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static void
new_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowClassBar *self = SOW_CLASS_BAR (widget);

  ask_for_name (new_question (self, _ ("Name the Class"), _ ("C_reate"), G_CALLBACK (on_create)),
                "");
}

static void
rename_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowClassBar *self = SOW_CLASS_BAR (widget);

  ask_for_name (new_question (self, _ ("Name the Class"), _ ("_Rename"), G_CALLBACK (on_rename)),
                sow_class_bar_get_open (self)->name);
}

static void
delete_class (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SowClassBar *self = SOW_CLASS_BAR (widget);
  AdwMessageDialog *dialog =
      new_question (self, _ ("Delete the Class?"), _ ("_Delete"), G_CALLBACK (on_delete));

  adw_message_dialog_format_body (dialog,
                                  _ ("All the names and strategies in “%s” will be gone for good."),
                                  sow_class_bar_get_open (self)->name);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_response_appearance (dialog, "yes", ADW_RESPONSE_DESTRUCTIVE);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
sow_class_bar_dispose (GObject *object)
{
  SowClassBar *self = SOW_CLASS_BAR (object);

  /* The list empties as it is taken apart. */
  self->filling_in = TRUE;
  sow_follow_object (self, &self->classes, NULL);
  g_clear_pointer (&self->open_id, g_free);

  G_OBJECT_CLASS (sow_class_bar_parent_class)->dispose (object);
}

static void
sow_class_bar_class_init (SowClassBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_class_bar_dispose;

  signals[OPENED] = g_signal_new ("opened", SOW_TYPE_CLASS_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[RENAMED] = g_signal_new ("renamed", SOW_TYPE_CLASS_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/classes/sow-class-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SowClassBar, class_drop_down);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_install_action (widget_class, "class.new", NULL, new_class);
  gtk_widget_class_install_action (widget_class, "class.rename", NULL, rename_class);
  gtk_widget_class_install_action (widget_class, "class.delete", NULL, delete_class);
}

static void
sow_class_bar_init (SowClassBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->class_drop_down);
}

void
sow_class_bar_set_classes (SowClassBar *self, SowClasses *classes)
{
  sow_follow_object (self, &self->classes, classes);
  g_signal_connect_swapped (classes, "renamed", G_CALLBACK (list_classes), self);
  list_classes (self);
}

const SowSavedClass *
sow_class_bar_get_open (SowClassBar *self)
{
  return self->open_id != NULL ? sow_classes_find (self->classes, self->open_id) : NULL;
}

void
sow_class_bar_open (SowClassBar *self, const char *id)
{
  const SowSavedClass *saved = id != NULL ? sow_classes_find (self->classes, id) : NULL;

  g_free (self->open_id);
  self->open_id = saved != NULL && saved->name != NULL ? g_strdup (saved->id) : NULL;
  show_open (self);
  g_signal_emit (self, signals[OPENED], 0);
}

void
sow_class_bar_create (SowClassBar *self, const char *name)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *unique = make_unique (self, name, NULL);

  sow_classes_keep (self->classes, sow_saved_class_new (id, unique, NULL));
  sow_class_bar_open (self, id);
}
