/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/view/sow-battle-view-private.h"
#include "ui/common/sow-notify.h"

static const SowTank *
get_tank (SowBattleView *self)
{
  return &self->position->tanks[self->position->seat];
}

static gboolean
is_person (SowBattleView *self, guint seat)
{
  return !sow_game_is_computer (SOW_GAME (self->world), seat);
}

void
sow_battle_view_tell (SowBattleView *self, const char *text)
{
  if (self->scene == GTK_WIDGET (self->supply_panel))
    sow_supply_panel_refuse (self->supply_panel, text);
  else
    sow_hud_show_message (self->hud, self->world, text);

  sow_announce (GTK_WIDGET (self), text);
}

/* Makes a person's move, or explains why it is refused. Input at a moment when no person may move
 * is dropped.
 */
static void
play (SowBattleView *self, SowMove move)
{
  g_autoptr (GError) error = NULL;

  if (sow_session_get_listening (self->session) &&
      !sow_session_play (self->session, sow_move_to_data (&move), &error))
    sow_battle_view_tell (self, error->message);
}

/* Presses in the shop can come faster than purchases are saved, so they wait in line. */
static void
order (SowBattleView *self, SowMoveKind kind, GVariant *item)
{
  SowMove move = { kind, .item = g_variant_get_uint32 (item) };

  g_array_append_val (self->orders, move);
  sow_battle_view_serve_orders (self);
}

void
sow_battle_view_serve_orders (SowBattleView *self)
{
  while (self->orders->len > 0 && sow_session_get_listening (self->session))
    {
      SowMove move = g_array_index (self->orders, SowMove, 0);

      g_array_remove_index (self->orders, 0);
      play (self, move);
    }
}

static void
aim (SowBattleView *self, double angle, double velocity)
{
  g_autofree char *text = NULL;

  if (!sow_session_get_listening (self->session) ||
      !sow_world_aim (self->world, self->position->seat, (SowAim){ angle, velocity }, NULL))
    return;

  text = sow_word_aim (get_tank (self)->aim);
  sow_announce (GTK_WIDGET (self), text);
}

static void
activate_aim (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowAim wanted;

  g_variant_get (parameter, "(dd)", &wanted.angle, &wanted.velocity);
  aim (SOW_BATTLE_VIEW (widget), wanted.angle, wanted.velocity);
}

static void
activate_angle (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);
  SowAim now = get_tank (self)->aim;

  aim (self, now.angle + g_variant_get_double (parameter), now.velocity);
}

static void
activate_velocity (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);
  SowAim now = get_tank (self)->aim;

  aim (self, now.angle, now.velocity + g_variant_get_double (parameter));
}

static void
activate_recall (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);
  SowAim last = sow_world_get_last_shot (self->world, self->position->seat)->move.aim;

  aim (self, last.angle, last.velocity);
}

static void
return_to_field (SowBattleView *self)
{
  sow_gun_bar_close_lists (self->gun_bar);
  gtk_widget_grab_focus (GTK_WIDGET (self->field));
}

static void
activate_weapon (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!sow_session_get_listening (self->session))
    return;

  if (!sow_world_choose_weapon (self->world, self->position->seat, g_variant_get_uint32 (parameter),
                                &error))
    {
      sow_battle_view_tell (self, error->message);
      return;
    }

  return_to_field (self);
  text = sow_word_weapon (get_tank (self));
  sow_battle_view_tell (self, text);
}

static void
activate_fire (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);

  /* A key that is still down must not aim the next player's tank. */
  sow_battle_view_release_keys (self);

  /* The button is about to be insensitive, and results are said by whatever has the focus. */
  gtk_widget_grab_focus (GTK_WIDGET (self->field));
  sow_session_play (self->session, sow_world_get_fire_move (self->world), NULL);
}

static void
activate_drive (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);
  int most = sow_position_get_rules (self->position)->fuel;
  double distance = CLAMP (g_variant_get_double (parameter), -most, most);

  play (self, (SowMove){ SOW_MOVE_DRIVE, .distance = distance });
}

static void
defend (GtkWidget *widget, SowItem defence, double distance)
{
  return_to_field (SOW_BATTLE_VIEW (widget));
  play (SOW_BATTLE_VIEW (widget),
        sow_move_for_defence (defence, CLAMP (distance, -SOW_JUMP_RANGE, SOW_JUMP_RANGE)));
}

static void
activate_shield (GtkWidget *widget, const char *name, GVariant *parameter)
{
  defend (widget, SOW_ITEM_SHIELD, 0);
}

static void
activate_defend (GtkWidget *widget, const char *name, GVariant *parameter)
{
  defend (widget, g_variant_get_uint32 (parameter), 0);
}

static void
activate_jump (GtkWidget *widget, const char *name, GVariant *parameter)
{
  defend (widget, SOW_ITEM_JUMP, g_variant_get_double (parameter));
}

static void
activate_pick (GtkWidget *widget, const char *name, GVariant *parameter)
{
  play (SOW_BATTLE_VIEW (widget),
        (SowMove){ SOW_MOVE_PICK, .item = g_variant_get_uint32 (parameter) });
}

static void
activate_buy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  order (SOW_BATTLE_VIEW (widget), SOW_MOVE_BUY, parameter);
}

static void
activate_sell (GtkWidget *widget, const char *name, GVariant *parameter)
{
  order (SOW_BATTLE_VIEW (widget), SOW_MOVE_SELL, parameter);
}

static void
activate_ready (GtkWidget *widget, const char *name, GVariant *parameter)
{
  play (SOW_BATTLE_VIEW (widget), (SowMove){ SOW_MOVE_READY });
}

static void
activate_skip (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sow_session_set_skipping (SOW_BATTLE_VIEW (widget)->session, TRUE);
}

static void
activate_describe (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);
  g_autofree char *briefing = sow_word_briefing (self->world);
  g_autofree char *survey = sow_word_survey (self->world);

  sow_hud_show_message (self->hud, self->world, briefing);
  sow_announce (widget, survey);
}

void
sow_battle_view_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "artillery.aim", "(dd)", activate_aim);
  gtk_widget_class_install_action (widget_class, "artillery.angle", "d", activate_angle);
  gtk_widget_class_install_action (widget_class, "artillery.velocity", "d", activate_velocity);
  gtk_widget_class_install_action (widget_class, "artillery.recall", NULL, activate_recall);
  gtk_widget_class_install_action (widget_class, "artillery.weapon", "u", activate_weapon);
  gtk_widget_class_install_action (widget_class, "artillery.fire", NULL, activate_fire);
  gtk_widget_class_install_action (widget_class, "artillery.drive", "d", activate_drive);
  gtk_widget_class_install_action (widget_class, "artillery.shield", NULL, activate_shield);
  gtk_widget_class_install_action (widget_class, "artillery.defend", "u", activate_defend);
  gtk_widget_class_install_action (widget_class, "artillery.jump", "d", activate_jump);
  gtk_widget_class_install_action (widget_class, "artillery.pick", "u", activate_pick);
  gtk_widget_class_install_action (widget_class, "artillery.buy", "u", activate_buy);
  gtk_widget_class_install_action (widget_class, "artillery.sell", "u", activate_sell);
  gtk_widget_class_install_action (widget_class, "artillery.ready", NULL, activate_ready);
  gtk_widget_class_install_action (widget_class, "artillery.skip", NULL, activate_skip);
  gtk_widget_class_install_action (widget_class, "artillery.describe", NULL, activate_describe);
}

static gboolean
is_a_person_standing (SowBattleView *self)
{
  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    if (is_person (self, seat) && self->position->tanks[seat].health > 0)
      return TRUE;

  return FALSE;
}

/* A person's controls stay enabled while their tank drives or their purchase is saved, and the
 * pool of a draft while a computer picks, so that they neither flicker nor lose the focus. */
void
sow_battle_view_update_actions (SowBattleView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  SowPhase phase = self->position->phase;
  gboolean live = sow_session_get_script (self->session) == NULL;
  gboolean own = live && is_person (self, self->position->seat);
  gboolean aiming =
      own && phase == SOW_PHASE_PLAYING && sow_world_get_state (self->world) == SOW_WORLD_AIMING;
  const SowModeRules *rules = sow_position_get_rules (self->position);
  gboolean armed = aiming && rules->max_stock > 0;
  gboolean has_fired = sow_world_get_last_shot (self->world, self->position->seat) != NULL;
  gboolean skippable = live && phase == SOW_PHASE_PLAYING && !is_a_person_standing (self);

  gtk_widget_action_set_enabled (widget, "artillery.aim", aiming);
  gtk_widget_action_set_enabled (widget, "artillery.angle", aiming);
  gtk_widget_action_set_enabled (widget, "artillery.velocity", aiming);
  gtk_widget_action_set_enabled (widget, "artillery.fire", aiming);
  gtk_widget_action_set_enabled (widget, "artillery.recall", aiming && has_fired);
  gtk_widget_action_set_enabled (widget, "artillery.weapon", armed);
  gtk_widget_action_set_enabled (widget, "artillery.drive", aiming && rules->fuel > 0);
  gtk_widget_action_set_enabled (widget, "artillery.shield", armed);
  gtk_widget_action_set_enabled (widget, "artillery.defend", armed);
  gtk_widget_action_set_enabled (widget, "artillery.jump", armed);
  gtk_widget_action_set_enabled (widget, "artillery.pick", live && phase == SOW_PHASE_DRAFT);
  gtk_widget_action_set_enabled (widget, "artillery.buy", own && phase == SOW_PHASE_SHOP);
  gtk_widget_action_set_enabled (widget, "artillery.sell", own && phase == SOW_PHASE_SHOP);
  gtk_widget_action_set_enabled (widget, "artillery.ready",
                                 own && (phase == SOW_PHASE_SHOP || phase == SOW_PHASE_ROUND_OVER));
  gtk_widget_action_set_enabled (widget, "artillery.skip", skippable);
  gtk_widget_action_set_enabled (widget, "artillery.describe", phase == SOW_PHASE_PLAYING);

  /* GTK does not tell an entry that it has lost the focus by becoming insensitive. */
  if (!aiming &&
      (gtk_widget_get_state_flags (GTK_WIDGET (self->gun_bar)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    return_to_field (self);
  sow_gun_bar_set_aiming (self->gun_bar, aiming);
  gtk_widget_set_visible (self->skip_button, skippable);
}
