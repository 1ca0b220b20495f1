/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/view/sow-battle-view-private.h"
#include "ui/common/game/sow-game-keys.h"

/* Holding a key crosses this much velocity at the usual speed, and more in the same time. */
#define USUAL_VELOCITY_RANGE 700.0

typedef struct
{
  guint keyval;
  guint keypad_keyval;
  SowHeld held;
  int sign;
} HeldKey;

static const HeldKey held_keys[] = {
  { GDK_KEY_Up, GDK_KEY_KP_Up, SOW_HELD_ANGLE, 1 },
  { GDK_KEY_Down, GDK_KEY_KP_Down, SOW_HELD_ANGLE, -1 },
  { GDK_KEY_Right, GDK_KEY_KP_Right, SOW_HELD_VELOCITY, 1 },
  { GDK_KEY_Left, GDK_KEY_KP_Left, SOW_HELD_VELOCITY, -1 },
  { GDK_KEY_d, GDK_KEY_d, SOW_HELD_DRIVE, 1 },
  { GDK_KEY_a, GDK_KEY_a, SOW_HELD_DRIVE, -1 },
};

static const struct
{
  const char *action;
  double step;
  double fine_step;
} steps[SOW_N_HELD] = {
  [SOW_HELD_ANGLE] = { "artillery.angle", 1, 0.1 },
  [SOW_HELD_VELOCITY] = { "artillery.velocity", 5, 1 },
  [SOW_HELD_DRIVE] = { "artillery.drive", 10, 2 },
};

static const HeldKey *
find_held_key (guint keyval)
{
  for (guint i = 0; i < G_N_ELEMENTS (held_keys); i++)
    if (keyval == held_keys[i].keyval || keyval == held_keys[i].keypad_keyval)
      return &held_keys[i];

  return NULL;
}

static void
cycle_weapon (SowBattleView *self, int direction)
{
  const SowTank *tank = &self->position->tanks[self->position->seat];
  SowItem weapon = tank->weapon;

  /* At the end of a draft a tank has no weapon at all. */
  do
    weapon = (weapon + SOW_N_WEAPONS + direction) % SOW_N_WEAPONS;
  while (!sow_tank_has (tank, weapon) && weapon != tank->weapon);

  gtk_widget_activate_action (GTK_WIDGET (self), "artillery.weapon", "u", weapon);
}

static gboolean
press_once (SowBattleView *self, guint keyval)
{
  GtkWidget *widget = GTK_WIDGET (self);

  switch (keyval)
    {
    case GDK_KEY_space:
      gtk_widget_activate_action (widget, "artillery.fire", NULL);
      break;
    case GDK_KEY_q:
    case GDK_KEY_Page_Up:
      cycle_weapon (self, -1);
      break;
    case GDK_KEY_e:
    case GDK_KEY_Page_Down:
      cycle_weapon (self, 1);
      break;
    case GDK_KEY_w:
      sow_gun_bar_show_weapons (self->gun_bar);
      break;
    case GDK_KEY_f:
      sow_gun_bar_show_defences (self->gun_bar);
      break;
    case GDK_KEY_r:
      gtk_widget_activate_action (widget, "artillery.recall", NULL);
      break;
    case GDK_KEY_0 ... GDK_KEY_9:
    case GDK_KEY_KP_0 ... GDK_KEY_KP_9:
      sow_gun_bar_type_angle (self->gun_bar, gdk_keyval_to_unicode (keyval));
      break;
    case GDK_KEY_v:
      sow_gun_bar_type_velocity (self->gun_bar);
      break;
    case GDK_KEY_s:
      gtk_widget_activate_action (widget, "artillery.shield", NULL);
      break;
    case GDK_KEY_i:
      gtk_widget_activate_action (widget, "artillery.describe", NULL);
      break;
    case GDK_KEY_End:
      gtk_widget_activate_action (widget, "artillery.skip", NULL);
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  return GDK_EVENT_STOP;
}

/* Whether a press of Space was meant for the scene before this one, as when someone is still
 * tapping it to fire as the standings come up, or presses Next Round twice. */
static gboolean
is_late_press (SowBattleView *self)
{
  gint64 now = g_get_monotonic_time ();
  int double_click_ms;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time",
                &double_click_ms, NULL);
  if (self->unsettled_time == 0 ||
      now - self->unsettled_time >= 2 * G_TIME_SPAN_MILLISECOND * double_click_ms)
    return FALSE;

  /* A result waits until the tapping stops, so that it cannot be dismissed unseen. */
  if (self->scene == GTK_WIDGET (self->standings) ||
      self->scene == GTK_WIDGET (self->mission_result))
    self->unsettled_time = now;

  return TRUE;
}

/* Space belongs to the game wherever the focus is, and a dialog that was opened from the main menu
 * leaves the focus there. So the standings or the shop take it back, and get the press. */
static gboolean
pass_space_to_card (SowBattleView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if ((gtk_widget_get_state_flags (self->scene) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    return GDK_EVENT_PROPAGATE;

  if (gtk_widget_grab_focus (self->scene))
    gtk_widget_activate (gtk_root_get_focus (root));

  return GDK_EVENT_STOP;
}

static void
begin_holding (SowBattleView *self, const HeldKey *key, gboolean fine)
{
  SowHeld held = key->held;
  double step = fine ? steps[held].fine_step : steps[held].step;
  double range = self->position->settings.field.max_velocity;

  sow_repeater_start (&self->repeaters[held], GTK_WIDGET (self), steps[held].action,
                      key->sign * step,
                      held == SOW_HELD_VELOCITY ? range / USUAL_VELOCITY_RANGE : 1);
}

static gboolean
on_key_pressed (GtkWidget *widget, guint keyval, GdkModifierType state, gboolean repeat)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);
  SowSession *session = self->session;
  const HeldKey *key = find_held_key (keyval);

  /* One press acts once, even if a new turn or a card comes up while it lasts. */
  if (repeat && (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter))
    return GDK_EVENT_STOP;

  if (sow_session_get_paused (session) || sow_session_get_script (session) != NULL)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_space && is_late_press (self))
    return GDK_EVENT_STOP;

  if (self->position->phase != SOW_PHASE_PLAYING)
    return keyval == GDK_KEY_space && pass_space_to_card (self);

  if (key == NULL)
    return !repeat && press_once (self, keyval);

  if (!repeat && sow_session_get_listening (session))
    begin_holding (self, key, (state & GDK_SHIFT_MASK) != 0);

  return GDK_EVENT_STOP;
}

static void
on_key_released (GtkWidget *widget, guint keyval)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);
  const HeldKey *key = find_held_key (keyval);

  /* The opposite key may have taken over. */
  if (key != NULL && self->repeaters[key->held].step * key->sign > 0)
    sow_repeater_stop (&self->repeaters[key->held]);
}

void
sow_battle_view_attach_keys (SowBattleView *self)
{
  sow_game_keys_attach (GTK_WIDGET (self), on_key_pressed, on_key_released);
}

void
sow_battle_view_release_keys (SowBattleView *self)
{
  for (guint i = 0; i < SOW_N_HELD; i++)
    sow_repeater_stop (&self->repeaters[i]);
}
