/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/sow-artillery-page-private.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

static SowSession *
get_session (SowArtilleryPage *self)
{
  return sow_game_page_get_session (SOW_GAME_PAGE (self));
}

static const SowTank *
get_tank (SowArtilleryPage *self)
{
  return &self->position->tanks[self->position->seat];
}

static gboolean
is_person (SowArtilleryPage *self, guint seat)
{
  return sow_player_get_strategy (sow_game_get_player (SOW_GAME (self->world), seat)) == NULL;
}

static void
tell (SowArtilleryPage *self, const char *text)
{
  if (self->position->phase == SOW_PHASE_SHOP)
    sow_shop_refuse (self->shop, text);
  else
    sow_hud_show_message (self->hud, self->world, text);

  sow_announce (GTK_WIDGET (self), text);
}

/* Makes a person's move, or explains why it is refused. Input at a moment when no person may move
 * is dropped.
 */
static void
play (SowArtilleryPage *self, SowMove move)
{
  g_autoptr (GError) error = NULL;

  if (sow_session_get_listening (get_session (self)) &&
      !sow_session_play (get_session (self), sow_move_to_data (&move), &error))
    tell (self, error->message);
}

/* Presses in the shop can come faster than purchases are saved, so they wait in line. */
static void
order (SowArtilleryPage *self, SowMoveKind kind, GVariant *item)
{
  SowMove move = { kind, .item = g_variant_get_uint32 (item) };

  g_array_append_val (self->orders, move);
  sow_artillery_page_serve_orders (self);
}

void
sow_artillery_page_serve_orders (SowArtilleryPage *self)
{
  while (self->orders->len > 0 && sow_session_get_listening (get_session (self)))
    {
      SowMove move = g_array_index (self->orders, SowMove, 0);

      g_array_remove_index (self->orders, 0);
      play (self, move);
    }
}

static void
aim (SowArtilleryPage *self, double angle, double velocity)
{
  g_autofree char *text = NULL;

  if (!sow_session_get_listening (get_session (self)) ||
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
  aim (SOW_ARTILLERY_PAGE (widget), wanted.angle, wanted.velocity);
}

static void
activate_angle (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (widget);
  SowAim now = get_tank (self)->aim;

  aim (self, now.angle + g_variant_get_double (parameter), now.velocity);
}

static void
activate_velocity (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (widget);
  SowAim now = get_tank (self)->aim;

  aim (self, now.angle, now.velocity + g_variant_get_double (parameter));
}

static void
activate_weapon (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!sow_session_get_listening (get_session (self)))
    return;

  if (!sow_world_choose_weapon (self->world, self->position->seat, g_variant_get_uint32 (parameter),
                                &error))
    {
      tell (self, error->message);
      return;
    }

  sow_gun_bar_show_weapons (self->gun_bar, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->field));
  text = sow_word_weapon (get_tank (self));
  tell (self, text);
}

static void
activate_fire (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (widget);

  /* A key that is still down must not aim the next player's tank. */
  sow_artillery_page_release_keys (self);

  /* The button is about to be insensitive, and results are said by whatever has the focus. */
  gtk_widget_grab_focus (GTK_WIDGET (self->field));
  sow_session_play (get_session (self), sow_world_get_fire_move (self->world), NULL);
}

static void
activate_drive (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (widget);
  int most = sow_position_get_rules (self->position)->fuel;
  double distance = CLAMP (g_variant_get_double (parameter), -most, most);

  play (self, (SowMove){ SOW_MOVE_DRIVE, .distance = distance });
}

static void
activate_shield (GtkWidget *widget, const char *name, GVariant *parameter)
{
  play (SOW_ARTILLERY_PAGE (widget), (SowMove){ SOW_MOVE_SHIELD });
}

static void
activate_buy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  order (SOW_ARTILLERY_PAGE (widget), SOW_MOVE_BUY, parameter);
}

static void
activate_sell (GtkWidget *widget, const char *name, GVariant *parameter)
{
  order (SOW_ARTILLERY_PAGE (widget), SOW_MOVE_SELL, parameter);
}

static void
activate_ready (GtkWidget *widget, const char *name, GVariant *parameter)
{
  play (SOW_ARTILLERY_PAGE (widget), (SowMove){ SOW_MOVE_READY });
}

static void
activate_skip (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sow_session_set_skipping (sow_game_page_get_session (SOW_GAME_PAGE (widget)), TRUE);
}

static void
activate_describe (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (widget);
  g_autofree char *briefing = sow_word_briefing (self->world);
  g_autofree char *survey = sow_word_survey (self->world);

  sow_hud_show_message (self->hud, self->world, briefing);
  sow_announce (widget, survey);
}

void
sow_artillery_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "artillery.aim", "(dd)", activate_aim);
  gtk_widget_class_install_action (widget_class, "artillery.angle", "d", activate_angle);
  gtk_widget_class_install_action (widget_class, "artillery.velocity", "d", activate_velocity);
  gtk_widget_class_install_action (widget_class, "artillery.weapon", "u", activate_weapon);
  gtk_widget_class_install_action (widget_class, "artillery.fire", NULL, activate_fire);
  gtk_widget_class_install_action (widget_class, "artillery.drive", "d", activate_drive);
  gtk_widget_class_install_action (widget_class, "artillery.shield", NULL, activate_shield);
  gtk_widget_class_install_action (widget_class, "artillery.buy", "u", activate_buy);
  gtk_widget_class_install_action (widget_class, "artillery.sell", "u", activate_sell);
  gtk_widget_class_install_action (widget_class, "artillery.ready", NULL, activate_ready);
  gtk_widget_class_install_action (widget_class, "artillery.skip", NULL, activate_skip);
  gtk_widget_class_install_action (widget_class, "artillery.describe", NULL, activate_describe);
}

static gboolean
is_a_person_standing (SowArtilleryPage *self)
{
  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    if (is_person (self, seat) && self->position->tanks[seat].health > 0)
      return TRUE;

  return FALSE;
}

/* A person's controls stay enabled while their tank drives or their purchase is saved, so that
 * they neither flicker nor lose the focus. */
void
sow_artillery_page_update_actions (SowArtilleryPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  SowPhase phase = self->position->phase;
  gboolean live = sow_session_get_script (get_session (self)) == NULL;
  gboolean own = live && is_person (self, self->position->seat);
  gboolean aiming =
      own && phase == SOW_PHASE_PLAYING && sow_world_get_state (self->world) == SOW_WORLD_AIMING;
  const SowModeRules *rules = sow_position_get_rules (self->position);
  gboolean armed = aiming && rules->max_stock > 0;
  gboolean skippable = live && phase == SOW_PHASE_PLAYING && !is_a_person_standing (self);

  gtk_widget_action_set_enabled (widget, "artillery.aim", aiming);
  gtk_widget_action_set_enabled (widget, "artillery.angle", aiming);
  gtk_widget_action_set_enabled (widget, "artillery.velocity", aiming);
  gtk_widget_action_set_enabled (widget, "artillery.fire", aiming);
  gtk_widget_action_set_enabled (widget, "artillery.weapon", armed);
  gtk_widget_action_set_enabled (widget, "artillery.drive", aiming && rules->fuel > 0);
  gtk_widget_action_set_enabled (widget, "artillery.shield", armed);
  gtk_widget_action_set_enabled (widget, "artillery.buy", own && phase == SOW_PHASE_SHOP);
  gtk_widget_action_set_enabled (widget, "artillery.sell", own && phase == SOW_PHASE_SHOP);
  gtk_widget_action_set_enabled (widget, "artillery.ready",
                                 own && (phase == SOW_PHASE_SHOP || phase == SOW_PHASE_ROUND_OVER));
  gtk_widget_action_set_enabled (widget, "artillery.skip", skippable);
  gtk_widget_action_set_enabled (widget, "artillery.describe", phase == SOW_PHASE_PLAYING);

  sow_widget_toggle_class (self->gun_bar, "waiting", !aiming);
  sow_gun_bar_set_armed (self->gun_bar, armed);
  gtk_widget_set_visible (self->skip_button, skippable);
}
