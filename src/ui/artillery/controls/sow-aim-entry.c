/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/controls/sow-aim-entry.h"

#include "core/sow-parse.h"
#include "core/sow-text.h"

struct _SowAimEntry
{
  GtkEntry parent_instance;

  char *shown;
  const char *title;
  double least;
  double most;
};

enum
{
  TYPED,
  REFUSED,
  DONE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SowAimEntry, sow_aim_entry, GTK_TYPE_ENTRY)

static gboolean
is_edited (SowAimEntry *self)
{
  return self->shown != NULL &&
         !g_str_equal (self->shown, gtk_editable_get_text (GTK_EDITABLE (self)));
}

static void
revert (SowAimEntry *self)
{
  if (is_edited (self))
    gtk_editable_set_text (GTK_EDITABLE (self), self->shown);
}

/* Returns whether what stood in the entry was a fit number. */
static gboolean
commit (SowAimEntry *self)
{
  g_autoptr (GString) text = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *narrow = NULL;
  double value;

  if (!is_edited (self))
    return TRUE;

  narrow = sow_text_narrow (gtk_editable_get_text (GTK_EDITABLE (self)));
  text = g_string_new (narrow);
  g_string_replace (text, "°", "", 0);
  g_string_replace (text, ",", ".", 0);
  revert (self);

  if (sow_parse_double (text->str, self->title, self->least, self->most, &value, &error))
    g_signal_emit (self, signals[TYPED], 0, value);
  else
    g_signal_emit (self, signals[REFUSED], 0, error->message);

  return error == NULL;
}

static void
on_focus_left (SowAimEntry *self)
{
  commit (self);
  gtk_editable_select_region (GTK_EDITABLE (self), 0, 0);
}

static gboolean
on_key_pressed (SowAimEntry *self, guint keyval, guint keycode, GdkModifierType state)
{
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (keyval)
    {
    case GDK_KEY_Escape:
      revert (self);
      break;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      keyval = GDK_KEY_Return;
      break;
    case GDK_KEY_a ... GDK_KEY_z:
    case GDK_KEY_space:
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  if (commit (self))
    g_signal_emit (self, signals[DONE], 0, keyval);
  else
    gtk_editable_select_region (GTK_EDITABLE (self), 0, -1);

  return GDK_EVENT_STOP;
}

/* The first click selects the whole number, so that typing replaces it. */
static void
on_pressed (SowAimEntry *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if ((gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  sow_aim_entry_begin (self, 0);
}

static void
sow_aim_entry_finalize (GObject *object)
{
  g_free (SOW_AIM_ENTRY (object)->shown);

  G_OBJECT_CLASS (sow_aim_entry_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter)
{
  return g_signal_new (name, SOW_TYPE_AIM_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, parameter);
}

static void
sow_aim_entry_class_init (SowAimEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_aim_entry_finalize;

  signals[TYPED] = add_signal ("typed", G_TYPE_DOUBLE);
  signals[REFUSED] = add_signal ("refused", G_TYPE_STRING);
  signals[DONE] = add_signal ("done", G_TYPE_UINT);
}

static void
sow_aim_entry_init (SowAimEntry *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  g_object_set (self, "has-frame", FALSE, "xalign", 0.5, "width-chars", 5, "max-width-chars", 5,
                "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "enable-undo", FALSE, NULL);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}

void
sow_aim_entry_show (SowAimEntry *self,
                    const char *text,
                    const char *title,
                    double least,
                    double most)
{
  self->title = title;
  self->least = least;
  self->most = most;

  /* What is half typed stays, unless the number itself has changed. */
  if (g_strcmp0 (self->shown, text) == 0)
    return;

  g_free (self->shown);
  self->shown = g_strdup (text);
  revert (self);
}

void
sow_aim_entry_begin (SowAimEntry *self, char digit)
{
  if (!gtk_widget_grab_focus (GTK_WIDGET (self)) || digit == 0)
    return;

  gtk_editable_set_text (GTK_EDITABLE (self), (char[]){ digit, '\0' });
  gtk_editable_set_position (GTK_EDITABLE (self), -1);
}
