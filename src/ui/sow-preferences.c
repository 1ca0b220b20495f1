/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-preferences.h"

#include <math.h>

#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

#define N_PACES 4

struct _SowPreferences
{
  AdwWindow parent_instance;

  GtkSwitch *sound_switch;
  AdwComboRow *pace_row;
  GtkSwitch *coach_switch;
  GtkSwitch *trace_switch;
  GtkSwitch *speech_switch;
};

G_DEFINE_FINAL_TYPE (SowPreferences, sow_preferences, ADW_TYPE_WINDOW)

/* The list begins at half the normal pace, and each line doubles it. */
static gboolean
pace_to_line (GValue *value, GVariant *pace, gpointer user_data)
{
  long line = lround (log2 (g_variant_get_double (pace))) + 1;

  g_value_set_uint (value, CLAMP (line, 0, N_PACES - 1));
  return TRUE;
}

static GVariant *
line_to_pace (const GValue *value, const GVariantType *type, gpointer user_data)
{
  return g_variant_new_double (exp2 (g_value_get_uint (value)) / 2);
}

static void
sow_preferences_class_init (SowPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/sow-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPreferences, sound_switch);
  gtk_widget_class_bind_template_child (widget_class, SowPreferences, pace_row);
  gtk_widget_class_bind_template_child (widget_class, SowPreferences, coach_switch);
  gtk_widget_class_bind_template_child (widget_class, SowPreferences, trace_switch);
  gtk_widget_class_bind_template_child (widget_class, SowPreferences, speech_switch);
}

static void
sow_preferences_init (SowPreferences *self)
{
  GSettings *settings = sow_get_settings ();

  gtk_widget_init_template (GTK_WIDGET (self));
  sow_combo_row_forbid_shrinking (self->pace_row);

  g_settings_bind (settings, "sound", self->sound_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "coach", self->coach_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "aim-trace", self->trace_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "tank-speech", self->speech_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "pace", self->pace_row, "selected",
                                G_SETTINGS_BIND_DEFAULT, pace_to_line, line_to_pace, NULL, NULL);
}
