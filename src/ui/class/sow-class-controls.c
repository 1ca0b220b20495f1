/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-controls.h"

#include <glib/gi18n.h>

#include "ui/class/sow-class-finder.h"
#include "ui/common/game/sow-game-page.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/sow-face-buttons.h"

struct _SowClassControls
{
  AdwBin parent_instance;

  GtkBox *bar;
  SowClassFinder *finder;
  GtkWidget *names_button;
  GtkWidget *sit_all_button;
  GtkWidget *undo_button;
  GtkWidget *roll_button;
  SowFaceButtons *face_buttons;
  GtkWidget *play_again_button;
  GtkWidget *review_button;

  SowClassBoard *board;
  SowSession *session;
  SowClassGame *game;
  /* The code of the key that is down, or 0. */
  guint held_key;
};

enum
{
  PROP_NARROW = 1,
};

G_DEFINE_FINAL_TYPE (SowClassControls, sow_class_controls, ADW_TYPE_BIN)

static gboolean
may_any_pupil_sit (SowClassControls *self)
{
  const SowClassState *state = sow_class_game_get_state (self->game);

  for (guint seat = 0; seat < state->n_players; seat++)
    if (sow_class_state_may_sit (state, seat) &&
        !sow_game_is_computer (SOW_GAME (self->game), seat))
      return TRUE;

  return FALSE;
}

static void
update (SowClassControls *self)
{
  const SowClassState *state = sow_class_game_get_state (self->game);
  gboolean over = sow_class_state_is_over (state);
  gboolean has_pupils = sow_game_has_person (SOW_GAME (self->game));

  gtk_widget_set_visible (GTK_WIDGET (self), sow_session_get_script (self->session) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->finder), !over && has_pupils && !state->rules.on_paper);
  gtk_widget_set_visible (self->names_button, !over && state->rules.on_paper);
  gtk_widget_set_visible (self->sit_all_button, !over && has_pupils);
  gtk_widget_set_visible (self->roll_button, !over && !state->rules.real_dice);
  gtk_widget_set_visible (GTK_WIDGET (self->face_buttons), !over && state->rules.real_dice);
  gtk_widget_set_visible (self->play_again_button, over);
  gtk_widget_set_visible (self->review_button, over);
  gtk_widget_set_sensitive (self->sit_all_button, may_any_pupil_sit (self));
}

static void
focus_page (SowClassControls *self)
{
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), SOW_TYPE_GAME_PAGE));
}

static void
on_played (SowClassControls *self)
{
  update (self);
  if (sow_game_get_over (SOW_GAME (self->game)) && sow_session_get_script (self->session) == NULL)
    focus_page (self);
}

/* An entry reports what has already happened in the room, so it is shown at once and is saved in
 * the meantime: the next one need not wait. The game refuses one that comes at the wrong time, and
 * a stray click deserves no message. */
static void
enter (SowClassControls *self, guint seat, GVariant *move)
{
  if (sow_session_play_as (self->session, seat, move, NULL))
    sow_game_settle (SOW_GAME (self->game));
}

static void
on_pupil_chosen (SowClassControls *self, guint seat)
{
  /* A face that waits for a second digit was rolled before this pupil sat down. */
  sow_face_buttons_finish_typing (self->face_buttons);
  if (sow_class_state_may_sit (sow_class_game_get_state (self->game), seat))
    enter (self, seat, sow_class_move_sit ());
  else
    enter (self, SOW_HOST, sow_class_move_stand (seat));
}

static void
on_sit_all (SowClassControls *self)
{
  enter (self, SOW_HOST, sow_class_move_sit_all ());
  focus_page (self);
}

static void
on_faces_entered (SowClassControls *self, const guint8 *faces, guint n_faces)
{
  enter (self, SOW_HOST, sow_class_move_roll (faces, n_faces));
}

static void
on_roll (SowClassControls *self)
{
  if (sow_session_play_as (self->session, SOW_HOST, sow_class_move_roll (NULL, 0), NULL))
    gtk_editable_set_text (GTK_EDITABLE (self->finder), "");
}

/* The first of two real dice is not a move yet, and is taken back before any move is. */
static void
on_undo (SowClassControls *self)
{
  if (!sow_face_buttons_forget (self->face_buttons))
    gtk_widget_activate_action (GTK_WIDGET (self), "game.take-back", NULL);
}

/* A letter that is typed with the focus elsewhere begins a name too. */
static gboolean
begin_name (SowClassControls *self, GtkWidget *focus, gunichar letter, GtkEventControllerKey *keys)
{
  GtkWidget *finder = GTK_WIDGET (self->finder);

  return g_unichar_isalpha (letter) && !GTK_IS_EDITABLE (focus) && gtk_widget_is_visible (finder) &&
         gtk_widget_grab_focus (finder) &&
         gtk_event_controller_key_forward (
             keys, GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (finder))));
}

static gboolean
on_key_pressed (SowClassControls *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventControllerKey *keys)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gunichar character = gdk_keyval_to_unicode (keyval);
  gboolean typing = GTK_IS_EDITABLE (focus) && sow_class_finder_is_typing (self->finder);
  gboolean repeat = keycode == self->held_key;

  self->held_key = keycode;
  if (typing || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  /* A key that is held down must not roll away a whole round. Page Down is a clicker's key. */
  if (keyval == GDK_KEY_Page_Down || (keyval == GDK_KEY_space && !GTK_IS_BUTTON (focus)))
    {
      if (!repeat)
        on_roll (self);
    }
  else if (g_unichar_isdigit (character) && gtk_widget_is_visible (GTK_WIDGET (self->face_buttons)))
    {
      if (!repeat)
        sow_face_buttons_type (self->face_buttons, g_unichar_digit_value (character));
    }
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    return sow_face_buttons_finish_typing (self->face_buttons);
  else
    return begin_name (self, focus, character, keys);

  return GDK_EVENT_STOP;
}

static void
on_key_released (SowClassControls *self)
{
  self->held_key = 0;
}

static gboolean
on_shortcut (GtkWidget *area, GVariant *arguments, gpointer button)
{
  g_signal_emit_by_name (button, "clicked");

  return TRUE;
}

static void
add_shortcut (GtkEventController *shortcuts, const char *trigger, GtkWidget *button)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (on_shortcut, button, NULL)));
}

static void
sow_class_controls_dispose (GObject *object)
{
  SowClassControls *self = SOW_CLASS_CONTROLS (object);

  g_clear_object (&self->session);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (sow_class_controls_parent_class)->dispose (object);
}

static void
sow_class_controls_set_property (GObject *object,
                                 guint prop_id,
                                 const GValue *value,
                                 GParamSpec *pspec)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (SOW_CLASS_CONTROLS (object)->bar),
                                  g_value_get_boolean (value) ? GTK_ORIENTATION_VERTICAL
                                                              : GTK_ORIENTATION_HORIZONTAL);
}

static void
sow_class_controls_class_init (SowClassControlsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sow_class_controls_dispose;
  object_class->set_property = sow_class_controls_set_property;

  g_object_class_install_property (
      object_class, PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (SOW_TYPE_CLASS_FINDER);
  g_type_ensure (SOW_TYPE_FACE_BUTTONS);
  gtk_widget_class_set_css_name (widget_class, "class-controls");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/class/sow-class-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, bar);
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, finder);
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, names_button);
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, sit_all_button);
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, roll_button);
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, face_buttons);
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, play_again_button);
  gtk_widget_class_bind_template_child (widget_class, SowClassControls, review_button);
  gtk_widget_class_bind_template_callback (widget_class, on_pupil_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_sit_all);
  gtk_widget_class_bind_template_callback (widget_class, on_faces_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_roll);
  gtk_widget_class_bind_template_callback (widget_class, on_undo);
}

static void
sow_class_controls_init (SowClassControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Both controllers come before the entry, which would otherwise take these keys for itself. */
void
sow_class_controls_attach (SowClassControls *self, GtkWidget *area, SowClassBoard *board)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  self->board = board;
  g_signal_connect_swapped (board, "chosen", G_CALLBACK (on_pupil_chosen), self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (area, keys);

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  add_shortcut (shortcuts, "<Control>z", self->undo_button);
  add_shortcut (shortcuts, "<Control>Return", self->sit_all_button);
  gtk_widget_add_controller (area, shortcuts);
}

GtkWidget *
sow_class_controls_get_finder (SowClassControls *self)
{
  return GTK_WIDGET (self->finder);
}

void
sow_class_controls_follow (SowClassControls *self, SowSession *session)
{
  const SowClassRules *rules;

  g_set_object (&self->session, session);
  sow_follow_object (self, &self->game, sow_session_get_game (session));
  g_signal_connect_object (self->game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "stand-in-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);

  rules = &sow_class_game_get_state (self->game)->rules;
  sow_face_buttons_set_variant (self->face_buttons, rules->real_dice ? rules->dice : NULL);
  sow_class_finder_follow (self->finder, self->game, self->board);
  update (self);
}
