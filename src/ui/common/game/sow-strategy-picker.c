/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/common/game/sow-strategy-picker.h"

#include <glib/gi18n.h>

#include "core/sow-parse.h"
#include "pig/strategy/sow-pig-reading.h"
#include "ui/common/sentence/sow-strategy-entry.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

/* A line of the list: a person if there is no kind. */
typedef struct
{
  const SowStrategyKind *kind;
  const char *parameter;
} Choice;

struct _SowStrategyPicker
{
  AdwBin parent_instance;

  GtkDropDown *drop_down;
  GtkWidget *number_box;
  GtkLabel *number_label;
  GtkSpinButton *number_spin;
  SowStrategyEntry *strategy_entry;
  GtkLabel *explanation_label;

  const SowCatalog *catalog;
  GPtrArray *kept_rules;
  GArray *choices;
  char *strategy;
  gboolean filling_in;
};

enum
{
  PROP_STRATEGY = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowStrategyPicker, sow_strategy_picker, ADW_TYPE_BIN)

static const Choice *
get_choice (SowStrategyPicker *self)
{
  return &g_array_index (self->choices, Choice, gtk_drop_down_get_selected (self->drop_down));
}

static char *
read_strategy (SowStrategyPicker *self)
{
  const SowStrategyKind *kind = get_choice (self)->kind;

  if (kind == NULL)
    return NULL;
  if (kind->parameter == SOW_PARAMETER_NUMBER)
    return g_strdup_printf ("%s:%d", kind->id,
                            gtk_spin_button_get_value_as_int (self->number_spin));
  if (kind->parameter == SOW_PARAMETER_NONE)
    return g_strdup (kind->id);
  if (sow_strategy_entry_get_strategy (self->strategy_entry) != NULL)
    return g_strdup (sow_strategy_entry_get_strategy (self->strategy_entry));

  return g_strconcat (kind->id, ":", sow_strategy_entry_get_text (self->strategy_entry), NULL);
}

static void
on_edited (SowStrategyPicker *self)
{
  g_autofree char *previous = NULL;

  if (self->filling_in)
    return;

  previous = g_steal_pointer (&self->strategy);
  self->strategy = read_strategy (self);
  if (g_strcmp0 (previous, self->strategy) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STRATEGY]);
}

/* Shows the chosen kind's control, holding @parameter. */
static void
fill_in (SowStrategyPicker *self, const char *parameter)
{
  const SowStrategyKind *kind = get_choice (self)->kind;
  SowParameter type = kind != NULL ? kind->parameter : SOW_PARAMETER_NONE;

  self->filling_in = TRUE;
  gtk_widget_set_visible (self->number_box, type == SOW_PARAMETER_NUMBER);
  gtk_widget_set_visible (GTK_WIDGET (self->strategy_entry), type == SOW_PARAMETER_RULE);
  gtk_widget_set_visible (GTK_WIDGET (self->explanation_label),
                          kind != NULL && type != SOW_PARAMETER_RULE);
  gtk_label_set_text (self->explanation_label, kind != NULL ? _ (kind->explanation) : "");

  if (type == SOW_PARAMETER_NUMBER)
    {
      gint64 number = kind->parameter_min;

      sow_parse_int (parameter, kind->id, kind->parameter_min, kind->parameter_max, &number, NULL);
      gtk_spin_button_set_range (self->number_spin, kind->parameter_min, kind->parameter_max);
      gtk_spin_button_set_value (self->number_spin, number);
      gtk_label_set_text (self->number_label, _ (kind->parameter_title));
      sow_set_accessible_label (self->number_spin, _ (kind->parameter_title));
    }
  else if (type == SOW_PARAMETER_RULE)
    {
      g_autofree char *text = sow_pig_rule_text_for_editing (parameter);

      sow_strategy_entry_set_text (self->strategy_entry, text);
    }

  self->filling_in = FALSE;
  on_edited (self);
}

static void
on_chosen (SowStrategyPicker *self)
{
  if (!self->filling_in)
    fill_in (self, get_choice (self)->parameter);
}

static void
add_choice (SowStrategyPicker *self, GtkStringList *titles, const char *title, Choice choice)
{
  gtk_string_list_append (titles, title);
  g_array_append_val (self->choices, choice);
}

static void
sow_strategy_picker_dispose (GObject *object)
{
  /* The list empties as it is taken apart. */
  SOW_STRATEGY_PICKER (object)->filling_in = TRUE;

  G_OBJECT_CLASS (sow_strategy_picker_parent_class)->dispose (object);
}

static void
sow_strategy_picker_finalize (GObject *object)
{
  SowStrategyPicker *self = SOW_STRATEGY_PICKER (object);

  g_clear_pointer (&self->kept_rules, g_ptr_array_unref);
  g_array_unref (self->choices);
  g_free (self->strategy);

  G_OBJECT_CLASS (sow_strategy_picker_parent_class)->finalize (object);
}

static void
sow_strategy_picker_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, SOW_STRATEGY_PICKER (object)->strategy);
}

static void
sow_strategy_picker_set_property (GObject *object,
                                  guint prop_id,
                                  const GValue *value,
                                  GParamSpec *pspec)
{
  sow_strategy_picker_set_strategy (SOW_STRATEGY_PICKER (object), g_value_get_string (value));
}

static void
sow_strategy_picker_class_init (SowStrategyPickerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sow_strategy_picker_dispose;
  object_class->finalize = sow_strategy_picker_finalize;
  object_class->get_property = sow_strategy_picker_get_property;
  object_class->set_property = sow_strategy_picker_set_property;

  properties[PROP_STRATEGY] =
      g_param_spec_string ("strategy", NULL, NULL, NULL,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (SOW_TYPE_STRATEGY_ENTRY);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/common/game/sow-strategy-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, SowStrategyPicker, drop_down);
  gtk_widget_class_bind_template_child (widget_class, SowStrategyPicker, number_box);
  gtk_widget_class_bind_template_child (widget_class, SowStrategyPicker, number_label);
  gtk_widget_class_bind_template_child (widget_class, SowStrategyPicker, number_spin);
  gtk_widget_class_bind_template_child (widget_class, SowStrategyPicker, strategy_entry);
  gtk_widget_class_bind_template_child (widget_class, SowStrategyPicker, explanation_label);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
sow_strategy_picker_init (SowStrategyPicker *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_drop_down_allow_shrinking (self->drop_down);
}

void
sow_strategy_picker_set_catalog (SowStrategyPicker *self,
                                 const SowCatalog *catalog,
                                 SowPickFor purpose)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  const SowStrategyKind *kind;

  self->catalog = catalog;
  g_array_set_size (self->choices, 0);
  g_clear_pointer (&self->kept_rules, g_ptr_array_unref);
  self->kept_rules = g_ptr_array_ref (sow_saved_lists_get_rules (sow_get_saved_lists ()));

  if (purpose == SOW_PICK_FOR_TABLE)
    add_choice (self, titles, _ ("Person"), (Choice){ 0 });

  for (guint i = 0; (kind = catalog->get_kind (i)) != NULL; i++)
    {
      if (kind->lab_only && purpose != SOW_PICK_FOR_LAB)
        continue;

      add_choice (self, titles, _ (kind->title), (Choice){ kind, kind->parameter_default });
      for (guint j = 0; kind->parameter == SOW_PARAMETER_RULE && j < self->kept_rules->len; j++)
        {
          SowKeptRule *rule = g_ptr_array_index (self->kept_rules, j);

          add_choice (self, titles, rule->name, (Choice){ kind, rule->text });
        }
    }

  self->filling_in = TRUE;
  gtk_drop_down_set_model (self->drop_down, G_LIST_MODEL (titles));
  fill_in (self, get_choice (self)->parameter);
}

const char *
sow_strategy_picker_get_strategy (SowStrategyPicker *self)
{
  return self->strategy;
}

void
sow_strategy_picker_set_strategy (SowStrategyPicker *self, const char *strategy)
{
  const SowStrategyKind *kind = NULL;
  const char *parameter = NULL;
  guint index, found = GTK_INVALID_LIST_POSITION;

  if (strategy != NULL && sow_catalog_look_up (self->catalog, strategy, &index, &parameter, NULL))
    kind = self->catalog->get_kind (index);

  /* A kept rule with just this text goes by its name. */
  for (guint i = 0; i < self->choices->len; i++)
    {
      const Choice *choice = &g_array_index (self->choices, Choice, i);

      if (choice->kind == kind &&
          (found == GTK_INVALID_LIST_POSITION || g_strcmp0 (choice->parameter, parameter) == 0))
        found = i;
    }
  g_return_if_fail (found != GTK_INVALID_LIST_POSITION);

  self->filling_in = TRUE;
  gtk_drop_down_set_selected (self->drop_down, found);
  fill_in (self, parameter);
}
