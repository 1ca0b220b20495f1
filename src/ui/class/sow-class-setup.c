/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-setup.h"

#include <glib/gi18n.h>

#include "pig/class/sow-class-roster.h"
#include "pig/class/sow-class-strategy.h"
#include "store/sow-saved-classes.h"
#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/dice/sow-die-chooser.h"

struct _SowClassSetup
{
  SowSetupDialog parent_instance;

  GtkWidget *saved_group;
  AdwComboRow *class_row;
  GtkSwitch *strategies_switch;
  GtkTextView *names_view;
  GtkLabel *count_label;
  AdwComboRow *kind_row;
  GtkSpinButton *rounds_spin;
  SowDieChooser *die_chooser;
  GtkSwitch *real_dice_switch;

  /* SowSavedClass items, once they have been read. */
  GPtrArray *classes;
  gboolean on_paper;
};

G_DEFINE_FINAL_TYPE (SowClassSetup, sow_class_setup, SOW_TYPE_SETUP_DIALOG)

static void
set_names (SowClassSetup *self, const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->names_view), text, -1);
}

static void
on_clear (SowClassSetup *self)
{
  adw_combo_row_set_selected (self->class_row, 0);
  set_names (self, "");
}

static void
on_kind_chosen (SowClassSetup *self)
{
  guint index = adw_combo_row_get_selected (self->kind_row);

  /* Nothing is chosen while the list is being made or taken apart. */
  if (sow_class_kind_get (index) == NULL)
    return;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->kind_row),
                               _ (sow_class_kind_get (index)->description));
  gtk_widget_set_visible (GTK_WIDGET (self->die_chooser),
                          sow_pig_variant_is_plain (sow_class_rules_default (index).dice));
  sow_setup_dialog_check (SOW_SETUP_DIALOG (self));
}

/* The first choice is no class. A pupil whose strategy is a draft, or needs a goal, plays in
 * person. */
static void
on_class_chosen (SowClassSetup *self)
{
  guint index = adw_combo_row_get_selected (self->class_row) - 1;
  g_autoptr (GString) text = g_string_new (NULL);
  const SowSavedClass *saved;

  if (self->classes == NULL || index >= self->classes->len)
    return;

  saved = self->classes->pdata[index];
  for (guint i = 0; i < saved->entries->len; i++)
    {
      const SowSavedEntry *entry = saved->entries->pdata[i];
      gboolean by_strategy =
          gtk_switch_get_active (self->strategies_switch) || *entry->name == '\0';
      gboolean can_play =
          entry->strategy != NULL && sow_class_get_catalog ()->check (entry->strategy, NULL);

      sow_class_roster_write (text, entry->name, by_strategy && can_play ? entry->strategy : NULL);
    }

  set_names (self, text->str);
}

static void
list_classes (SowDiskTask *task)
{
  task->result = sow_database_list_classes (task->database, &task->error);
  task->free_result = (GDestroyNotify) g_ptr_array_unref;
}

static void
offer_classes (gpointer owner, SowDiskTask *task)
{
  SowClassSetup *self = owner;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  if (task->result == NULL)
    return;

  self->classes = g_ptr_array_ref (task->result);
  gtk_string_list_append (names, C_ ("saved class", "None"));
  for (guint i = 0; i < self->classes->len; i++)
    gtk_string_list_append (names, ((const SowSavedClass *) self->classes->pdata[i])->name);

  adw_combo_row_set_model (self->class_row, G_LIST_MODEL (names));
  gtk_widget_set_visible (self->saved_group, self->classes->len > 0);
}

static void
show_count (SowClassSetup *self, GListModel *players)
{
  guint n_players = g_list_model_get_n_items (players), n_pupils = 0;

  for (guint seat = 0; seat < n_players; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      n_pupils += sow_player_get_strategy (player) == NULL;
    }

  if (n_players > 0)
    sow_label_printf (self->count_label, _ ("Pupils: %u · Strategies: %u"), n_pupils,
                      n_players - n_pupils);
  else
    gtk_label_set_text (self->count_label, _ ("No names: the class scores on paper, and the screen "
                                              "shows only dice and totals."));
}

static void
sow_class_setup_load_settings (SowSetupDialog *dialog, GVariant *data)
{
  SowClassSetup *self = SOW_CLASS_SETUP (dialog);
  SowClassRules rules;

  if (!sow_class_rules_from_data (&rules, data, NULL))
    g_return_if_reached ();

  adw_combo_row_set_selected (self->kind_row, rules.kind - sow_class_kind_get (0));
  gtk_spin_button_set_value (self->rounds_spin, rules.rounds);
  sow_die_chooser_set_die (self->die_chooser, sow_pig_variant_get_die (rules.dice));
  gtk_switch_set_active (self->real_dice_switch, rules.real_dice);
  self->on_paper = rules.on_paper;
}

static GVariant *
sow_class_setup_save_settings (SowSetupDialog *dialog)
{
  SowClassSetup *self = SOW_CLASS_SETUP (dialog);
  SowClassRules rules = sow_class_rules_default (adw_combo_row_get_selected (self->kind_row));

  /* A game that cannot have a die of one's own keeps its usual dice. */
  sow_class_rules_set_die (&rules, sow_die_chooser_get_die (self->die_chooser), NULL);
  rules.rounds = gtk_spin_button_get_value_as_int (self->rounds_spin);
  rules.real_dice = gtk_switch_get_active (self->real_dice_switch);
  rules.on_paper = self->on_paper;

  return sow_class_rules_to_data (&rules);
}

/* Returns the number of lines. The one player of a game on paper has none. */
static guint
write_players (SowClassSetup *self, GString *text, GListModel *players)
{
  guint n_players = self->on_paper ? 0 : g_list_model_get_n_items (players);

  for (guint seat = 0; seat < n_players; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      sow_class_roster_write (text, sow_player_get_name (player), sow_player_get_strategy (player));
    }

  return n_players;
}

static void
sow_class_setup_load_players (SowSetupDialog *dialog, GListModel *players)
{
  SowClassSetup *self = SOW_CLASS_SETUP (dialog);
  g_autoptr (GString) text = g_string_new (NULL);

  write_players (self, text, players);
  set_names (self, text->str);
}

static void
sow_class_setup_add_people (SowSetupDialog *dialog, GStrv names)
{
  SowClassSetup *self = SOW_CLASS_SETUP (dialog);
  SowGame *game = sow_setup_dialog_get_game (dialog);
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_players = game != NULL ? write_players (self, text, sow_game_get_players (game)) : 0;

  for (guint i = 0; names[i] != NULL && n_players + i < SOW_MAX_PLAYERS; i++)
    sow_class_roster_write (text, names[i], NULL);

  set_names (self, text->str);
}

static GListStore *
sow_class_setup_save_players (SowSetupDialog *dialog, GError **error)
{
  SowClassSetup *self = SOW_CLASS_SETUP (dialog);
  g_autofree char *text = NULL;
  GListStore *players;

  g_object_get (gtk_text_view_get_buffer (self->names_view), "text", &text, NULL);
  players = sow_class_roster_parse (text, error);
  gtk_label_set_text (self->count_label, "");
  if (players == NULL)
    return NULL;

  show_count (self, G_LIST_MODEL (players));
  self->on_paper = g_list_model_get_n_items (G_LIST_MODEL (players)) == 0;
  if (self->on_paper)
    sow_class_roster_add_class (players);

  return players;
}

static void
sow_class_setup_dispose (GObject *object)
{
  g_clear_pointer (&SOW_CLASS_SETUP (object)->classes, g_ptr_array_unref);

  G_OBJECT_CLASS (sow_class_setup_parent_class)->dispose (object);
}

static void
sow_class_setup_class_init (SowClassSetupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SowSetupDialogClass *dialog_class = SOW_SETUP_DIALOG_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_class_setup_dispose;
  dialog_class->load_settings = sow_class_setup_load_settings;
  dialog_class->save_settings = sow_class_setup_save_settings;
  dialog_class->load_players = sow_class_setup_load_players;
  dialog_class->save_players = sow_class_setup_save_players;
  dialog_class->add_people = sow_class_setup_add_people;

  g_type_ensure (SOW_TYPE_DIE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/class/sow-class-setup.ui");
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, saved_group);
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, class_row);
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, strategies_switch);
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, names_view);
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, count_label);
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, kind_row);
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, rounds_spin);
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, die_chooser);
  gtk_widget_class_bind_template_child (widget_class, SowClassSetup, real_dice_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_class_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, sow_setup_dialog_check);
}

static void
sow_class_setup_init (SowClassSetup *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_combo_row_forbid_shrinking (self->kind_row);

  for (guint i = 0; sow_class_kind_get (i) != NULL; i++)
    gtk_string_list_append (titles, _ (sow_class_kind_get (i)->title));
  adw_combo_row_set_model (self->kind_row, G_LIST_MODEL (titles));
  gtk_spin_button_set_range (self->rounds_spin, 1, SOW_CLASS_MAX_ROUNDS);

  sow_disk_task_run (self, &(SowDiskTask){ list_classes, offer_classes });
}
