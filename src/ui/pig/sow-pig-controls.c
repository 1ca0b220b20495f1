/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-controls.h"

#include <glib/gi18n.h>

#include "lab/report/sow-format.h"
#include "pig/coach/sow-pig-reason.h"
#include "ui/common/game/sow-game-keys.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/sow-face-buttons.h"
#include "ui/pig/sow-pig-tray.h"

struct _SowPigControls
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *roll_button;
  GtkLabel *roll_label;
  GtkWidget *real_dice_box;
  SowFaceButtons *face_buttons;
  GtkWidget *hold_button;
  GtkLabel *hold_label;
  GtkWidget *odds_box;
  GtkLabel *roll_odds_label;
  GtkLabel *hold_odds_label;
  GtkWidget *coach_button;
  GtkLabel *reason_label;

  SowSession *session;
  SowPigGame *game;
  SowPigCoach *coach;
};

G_DEFINE_FINAL_TYPE (SowPigControls, sow_pig_controls, ADW_TYPE_BIN)

/* Unlike the session's "listening", this lasts through a roll, so the buttons do not flicker. */
static gboolean
is_persons_turn (SowPigControls *self)
{
  SowGame *game = SOW_GAME (self->game);

  return sow_session_get_script (self->session) == NULL && !sow_game_get_over (game) &&
         !sow_game_is_computer (game, sow_game_get_current_seat (game));
}

static char *
word_figure (SowPigAdviceKind kind, const char *move, double figure)
{
  g_autofree char *percent =
      sow_format_percent (figure, kind == SOW_PIG_ADVICE_EXACT ? SOW_USUAL_DECIMALS : 1);

  switch (kind)
    {
    case SOW_PIG_ADVICE_EXACT:
      /* Translators: a move and a percentage, as in “Roll: 53.06% to win”. */
      return g_strdup_printf (_ ("%s: %s to win"), move, percent);
    case SOW_PIG_ADVICE_ESTIMATE:
      /* Translators: a move and a percentage. */
      return g_strdup_printf (_ ("%s: %s to win (estimate)"), move, percent);
    case SOW_PIG_ADVICE_TURNS:
      /* Translators: a move and an average, as in “Roll: 12.55 turns to go”. */
      return g_strdup_printf (_ ("%s: %.2f turns to go"), move, figure);
    case SOW_PIG_ADVICE_GUESS:
      break;
    }

  return g_strdup (move);
}

static void
show_figure (GtkLabel *label, SowPigAdviceKind kind, const char *move, double figure, gboolean best)
{
  g_autofree char *text = word_figure (kind, move, figure);

  sow_label_printf (label, "%s%s", best ? "★ " : "", text);
  sow_widget_toggle_class (label, "heading", best);
}

static void
show_advice (SowPigControls *self)
{
  const SowPigState *state = sow_pig_game_get_state (self->game);
  const SowPigAdvice *advice = sow_pig_coach_get_advice (self->coach);
  g_autofree char *reason = NULL;

  gtk_label_set_text (self->roll_odds_label, "");
  gtk_label_set_text (self->hold_odds_label, "");
  gtk_label_set_text (self->reason_label, "");
  if (advice == NULL || !is_persons_turn (self))
    return;

  reason = sow_pig_give_reason (state, advice->should_hold);
  gtk_label_set_text (self->reason_label, reason);
  show_figure (self->roll_odds_label, advice->kind, gtk_label_get_text (self->roll_label),
               advice->roll[state->seat], advice->can_hold && !advice->should_hold);
  if (advice->can_hold)
    show_figure (self->hold_odds_label, advice->kind, _ ("Hold"), advice->hold[state->seat],
                 advice->should_hold);
}

static void
update_coach (SowPigControls *self)
{
  gboolean coaching = g_settings_get_boolean (sow_get_settings (), "coach");

  gtk_widget_set_visible (self->odds_box, coaching);
  gtk_widget_set_visible (GTK_WIDGET (self->reason_label), coaching);
  sow_pig_coach_watch (
      self->coach, coaching && sow_session_get_script (self->session) == NULL ? self->game : NULL);
}

static void
update (SowPigControls *self)
{
  const SowPigState *state = sow_pig_game_get_state (self->game);
  gboolean may_move = is_persons_turn (self);
  gboolean may_hold = may_move && state->turn_total > 0;
  gboolean wins =
      may_hold && state->scores[state->seat] + state->turn_total >= state->settings.goal;

  gtk_widget_set_visible (GTK_WIDGET (self), sow_session_get_script (self->session) == NULL);
  gtk_stack_set_visible_child_name (self->stack, state->over ? "over" : "playing");

  gtk_widget_set_sensitive (self->roll_button, may_move);
  gtk_widget_set_sensitive (GTK_WIDGET (self->face_buttons), may_move);
  gtk_widget_set_sensitive (self->hold_button, may_hold);
  gtk_label_set_text (self->hold_label, wins ? _ ("Hold and Win") : _ ("Hold"));
  sow_widget_toggle_class (self->hold_button, "winning", wins);
  update_coach (self);
}

/* The game refuses a move that comes at the wrong time. A stray key press deserves no message, so
 * the error is dropped. */
static void
on_roll (SowPigControls *self)
{
  sow_session_play (self->session, sow_pig_move_roll (NULL, 0), NULL);
}

static void
on_hold (SowPigControls *self)
{
  sow_face_buttons_forget (self->face_buttons);
  sow_session_play (self->session, sow_pig_move_hold (), NULL);
}

static void
on_faces_entered (SowPigControls *self, const guint8 *faces, guint n_faces)
{
  sow_session_play (self->session, sow_pig_move_roll (faces, n_faces), NULL);
}

/* The first of two dice is not a move yet, and is taken back before any move is. */
static void
on_take_back (SowPigControls *self)
{
  if (!sow_face_buttons_forget (self->face_buttons))
    gtk_widget_activate_action (GTK_WIDGET (self), "game.take-back", NULL);
}

/* Space and Enter belong to a button of the page or a page's tab that has the focus. */
static gboolean
focus_takes_key (SowPigControls *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus == NULL || SOW_IS_PIG_TRAY (focus))
    return FALSE;

  return keyval != GDK_KEY_space ||
         (GTK_IS_BUTTON (focus) && gtk_widget_get_ancestor (focus, ADW_TYPE_HEADER_BAR) == NULL);
}

static gboolean
on_key_pressed (GtkWidget *widget, guint keyval, GdkModifierType state, gboolean repeat)
{
  SowPigControls *self = SOW_PIG_CONTROLS (widget);
  GSettings *settings = sow_get_settings ();
  gboolean enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if ((enter || keyval == GDK_KEY_space) && sow_face_buttons_finish_typing (self->face_buttons))
    return GDK_EVENT_STOP;
  if ((enter || keyval == GDK_KEY_space) && focus_takes_key (self, keyval))
    return GDK_EVENT_PROPAGATE;

  /* A key that is held down must not roll away a whole turn. */
  if (keyval == GDK_KEY_r || keyval == GDK_KEY_space)
    {
      if (!repeat)
        on_roll (self);
    }
  else if (keyval == GDK_KEY_h || enter)
    {
      if (!repeat)
        on_hold (self);
    }
  else if (keyval == GDK_KEY_c && !repeat)
    g_settings_set_boolean (settings, "coach", !g_settings_get_boolean (settings, "coach"));
  else if (keyval == GDK_KEY_BackSpace && !repeat)
    on_take_back (self);
  else if (digit >= 0 && !repeat && sow_session_get_listening (self->session))
    sow_face_buttons_type (self->face_buttons, digit);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
sow_pig_controls_dispose (GObject *object)
{
  SowPigControls *self = SOW_PIG_CONTROLS (object);

  g_clear_object (&self->session);
  g_clear_object (&self->game);
  g_clear_object (&self->coach);

  G_OBJECT_CLASS (sow_pig_controls_parent_class)->dispose (object);
}

static void
sow_pig_controls_class_init (SowPigControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_pig_controls_dispose;

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_FACE_BUTTONS);
  gtk_widget_class_set_css_name (widget_class, "pig-controls");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/pig/sow-pig-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, stack);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, roll_button);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, roll_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, real_dice_box);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, face_buttons);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, hold_button);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, hold_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, odds_box);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, roll_odds_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, hold_odds_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, coach_button);
  gtk_widget_class_bind_template_child (widget_class, SowPigControls, reason_label);
  gtk_widget_class_bind_template_callback (widget_class, on_roll);
  gtk_widget_class_bind_template_callback (widget_class, on_hold);
  gtk_widget_class_bind_template_callback (widget_class, on_faces_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_take_back);
}

static void
sow_pig_controls_init (SowPigControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_game_keys_attach (GTK_WIDGET (self), on_key_pressed, NULL);

  g_settings_bind (sow_get_settings (), "coach", self->coach_button, "active",
                   G_SETTINGS_BIND_DEFAULT);
  self->coach = sow_pig_coach_new ();
  g_signal_connect_swapped (self->coach, "changed", G_CALLBACK (show_advice), self);
  g_signal_connect_object (sow_get_settings (), "changed::coach", G_CALLBACK (update_coach), self,
                           G_CONNECT_SWAPPED);
}

void
sow_pig_controls_follow (SowPigControls *self, SowSession *session)
{
  const SowPigSettings *settings;

  g_set_object (&self->session, session);
  sow_follow_object (self, &self->game, sow_session_get_game (session));
  g_signal_connect_object (self->game, "played", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "stand-in-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);

  settings = sow_pig_game_get_settings (self->game);
  gtk_label_set_text (self->roll_label,
                      sow_pig_variant_is_coin (settings->variant) ? _ ("Flip") : _ ("Roll"));
  sow_set_accessible_label (self->roll_button, gtk_label_get_text (self->roll_label));
  gtk_widget_set_visible (self->roll_button, !settings->real_dice);
  gtk_widget_set_visible (self->real_dice_box, settings->real_dice);
  sow_face_buttons_set_variant (self->face_buttons, settings->real_dice ? settings->variant : NULL);
  update (self);
}

SowPigCoach *
sow_pig_controls_get_coach (SowPigControls *self)
{
  return self->coach;
}
