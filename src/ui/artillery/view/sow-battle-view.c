/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-missions.h"
#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/view/sow-battle-view-private.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-sound.h"
#include "ui/common/sow-widgets.h"

/* Above this speed sounds would only pile up. */
#define MAX_AUDIBLE_SPEED 4

G_DEFINE_FINAL_TYPE (SowBattleView, sow_battle_view, ADW_TYPE_BIN)

static gboolean
is_live (SowBattleView *self)
{
  return sow_session_get_script (self->session) == NULL;
}

static gboolean
is_person_to_move (SowBattleView *self)
{
  return !sow_game_is_computer (SOW_GAME (self->world), self->position->seat);
}

static const SowSeries *
get_series (SowBattleView *self)
{
  return is_live (self) && !self->practice ? &self->series : NULL;
}

static GtkWidget *
choose_scene (SowBattleView *self)
{
  SowPhase phase = self->position->phase;

  if (phase == SOW_PHASE_PLAYING || self->practice)
    return GTK_WIDGET (self->field);
  if (phase == SOW_PHASE_SHOP || phase == SOW_PHASE_DRAFT)
    return GTK_WIDGET (self->supply_panel);

  return self->mission != NULL ? GTK_WIDGET (self->mission_result) : GTK_WIDGET (self->standings);
}

/* Shows @card if it is the scene, and returns whether it is. */
static gboolean
show_if_scene (SowBattleView *self, gpointer card)
{
  gtk_widget_set_visible (card, self->scene == card);

  return self->scene == card;
}

static void
update_scene (SowBattleView *self)
{
  GtkWidget *scene = choose_scene (self);
  gboolean new_shopper =
      self->position->phase == SOW_PHASE_SHOP && self->scene_seat != self->position->seat;
  gboolean changed = scene != self->scene || new_shopper;

  if (changed && self->scene != NULL)
    self->unsettled_time = g_get_monotonic_time ();
  self->scene = scene;
  self->scene_seat = self->position->seat;

  if (show_if_scene (self, self->supply_panel))
    sow_supply_panel_update (self->supply_panel, self->world);
  if (show_if_scene (self, self->standings))
    sow_standings_update (self->standings, self->world, get_series (self));
  if (show_if_scene (self, self->mission_result))
    sow_mission_result_update (self->mission_result, self->mission, self->world);

  gtk_widget_set_visible (GTK_WIDGET (self->hud), scene == GTK_WIDGET (self->field));
  gtk_widget_set_focusable (GTK_WIDGET (self->field), scene == GTK_WIDGET (self->field));
  gtk_widget_set_visible (GTK_WIDGET (self->gun_bar), scene != GTK_WIDGET (self->supply_panel));

  if (changed && is_live (self) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (scene);
}

/* While it is, the controls go on showing the shot that was fired, even if that used up the last
 * of its weapon. */
static gboolean
is_shot_playing_out (SowBattleView *self)
{
  SowWorldState state = sow_world_get_state (self->world);

  return state == SOW_WORLD_SHELL_IN_AIR || state == SOW_WORLD_EXPLOSION;
}

static void
on_aim_changed (SowBattleView *self)
{
  if (!is_shot_playing_out (self))
    sow_gun_bar_update (self->gun_bar, self->world);
}

static void
on_changed (SowBattleView *self)
{
  if (self->world == NULL)
    return;

  sow_battle_view_update_actions (self);

  if (is_shot_playing_out (self))
    return;

  if (is_live (self))
    sow_series_follow (&self->series, SOW_GAME (self->world));

  on_aim_changed (self);
  sow_hud_update (self->hud, self->world, get_series (self));
  update_scene (self);
}

/* What a screen reader should say of the position that has come about, or NULL. */
static char *
word_what_is_next (SowBattleView *self, gboolean new_turn)
{
  if (self->scene == GTK_WIDGET (self->standings))
    return sow_standings_dup_headline (self->standings);

  if (self->scene == GTK_WIDGET (self->mission_result))
    return sow_mission_result_dup_headline (self->mission_result);

  if (self->scene == GTK_WIDGET (self->supply_panel))
    return sow_supply_panel_dup_headline (self->supply_panel);

  if (self->position->phase != SOW_PHASE_PLAYING || !new_turn)
    return NULL;

  return is_person_to_move (self) ? sow_word_briefing (self->world) : sow_word_turn (self->world);
}

/* Shows and says what has just happened, which is @message, and says what comes next. */
static void
report (SowBattleView *self, const char *message, gboolean new_turn)
{
  g_autofree char *next = word_what_is_next (self, new_turn);
  const char *hint = self->mission != NULL ? _ (self->mission->hint) : "";
  g_autofree char *speech = g_strjoin ("\n", message != NULL ? message : hint, next, NULL);
  g_autofree char *shots = sow_world_describe_recent_shots (self->world);
  gboolean among_shots = shots != NULL && message != NULL && g_str_has_suffix (shots, message);

  sow_hud_show_message (self->hud, self->world, among_shots ? NULL : message);
  sow_announce (GTK_WIDGET (self), g_strstrip (speech));
}

static void
on_played (SowBattleView *self, GVariant *event)
{
  g_autofree char *message = sow_world_describe_last_action (self->world);
  SowMove move = { 0 };

  sow_move_from_data (&move, event, &self->position->settings.field, NULL);
  report (self, message,
          move.kind == SOW_MOVE_FIRE || move.kind == SOW_MOVE_READY || move.kind == SOW_MOVE_PICK);

  /* Purchases that still wait in line are not the next player's. */
  if (move.kind == SOW_MOVE_READY)
    g_array_set_size (self->orders, 0);
  sow_battle_view_serve_orders (self);
}

static gboolean
is_too_fast_to_hear (SowBattleView *self)
{
  return sow_session_get_speed (self->session) > MAX_AUDIBLE_SPEED;
}

static void
on_round_over (SowBattleView *self, guint winners)
{
  gboolean failed = self->mission != NULL && (winners & 1u << SOW_MISSION_SEAT) == 0;

  sow_session_set_skipping (self->session, FALSE);
  if (winners != 0 && !failed && !is_too_fast_to_hear (self))
    sow_sound_play (SOW_SOUND_WIN);
}

static void
on_fired (SowBattleView *self)
{
  sow_hud_hide_message (self->hud);
}

static void
on_aimed (SowBattleView *self, double angle, double velocity)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "artillery.aim", "(dd)", angle, velocity);
}

static void
on_typed (SowBattleView *self, gboolean fire)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->field));
  if (fire)
    gtk_widget_activate_action (GTK_WIDGET (self), "artillery.fire", NULL);
}

static gboolean
sow_battle_view_grab_focus (GtkWidget *widget)
{
  SowBattleView *self = SOW_BATTLE_VIEW (widget);

  return self->scene != NULL && gtk_widget_grab_focus (self->scene);
}

static void
sow_battle_view_dispose (GObject *object)
{
  SowBattleView *self = SOW_BATTLE_VIEW (object);

  sow_battle_view_release_keys (self);
  sow_follow_object (self, &self->world, NULL);
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);

  G_OBJECT_CLASS (sow_battle_view_parent_class)->dispose (object);
}

static void
sow_battle_view_finalize (GObject *object)
{
  SowBattleView *self = SOW_BATTLE_VIEW (object);

  g_clear_object (&self->session);
  sow_series_clear (&self->series);
  g_array_unref (self->orders);

  G_OBJECT_CLASS (sow_battle_view_parent_class)->finalize (object);
}

static void
sow_battle_view_class_init (SowBattleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_battle_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = sow_battle_view_finalize;
  sow_widget_class_delegate_focus (widget_class, sow_battle_view_grab_focus);
  sow_battle_view_install_actions (widget_class);

  g_type_ensure (SOW_TYPE_BATTLEFIELD);
  g_type_ensure (SOW_TYPE_GUN_BAR);
  g_type_ensure (SOW_TYPE_HUD);
  g_type_ensure (SOW_TYPE_MISSION_RESULT);
  g_type_ensure (SOW_TYPE_STANDINGS);
  g_type_ensure (SOW_TYPE_SUPPLY_PANEL);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/view/sow-battle-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SowBattleView, field);
  gtk_widget_class_bind_template_child (widget_class, SowBattleView, hud);
  gtk_widget_class_bind_template_child (widget_class, SowBattleView, gun_bar);
  gtk_widget_class_bind_template_child (widget_class, SowBattleView, supply_panel);
  gtk_widget_class_bind_template_child (widget_class, SowBattleView, standings);
  gtk_widget_class_bind_template_child (widget_class, SowBattleView, mission_result);
  gtk_widget_class_bind_template_child (widget_class, SowBattleView, skip_button);
  gtk_widget_class_bind_template_callback (widget_class, on_aimed);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, sow_battle_view_tell);
}

static void
sow_battle_view_init (SowBattleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_battle_view_attach_keys (self);
  self->orders = g_array_new (FALSE, FALSE, sizeof (SowMove));
  g_signal_connect (self, "map", G_CALLBACK (on_changed), NULL);
}

/* Between two moves a player can be renamed, and a stand-in can take a seat or give it back. */
static void
follow_seats (SowBattleView *self)
{
  g_signal_connect_swapped (self->session, "notify::listening",
                            G_CALLBACK (sow_battle_view_update_actions), self);

  for (guint seat = 0; seat < self->position->n_tanks; seat++)
    {
      SowPlayer *player = sow_game_get_player (SOW_GAME (self->world), seat);

      g_signal_handlers_disconnect_by_data (player, self);
      g_signal_connect_object (player, "notify::name", G_CALLBACK (on_changed), self,
                               G_CONNECT_SWAPPED);
    }
}

/* What is said as a game comes on show: its last move, or else how to begin. */
static char *
word_opening (SowBattleView *self)
{
  char *message = sow_world_describe_last_action (self->world);

  if (message != NULL || self->mission != NULL || !is_live (self) || !is_person_to_move (self) ||
      self->position->phase != SOW_PHASE_PLAYING)
    return message;

  return g_strdup (_ ("Aim with the arrow keys or by dragging. Space fires."));
}

void
sow_battle_view_show (SowBattleView *self, SowSession *session)
{
  SowGame *game = sow_session_get_game (session);
  g_autofree char *message = NULL;

  sow_battle_view_release_keys (self);
  g_array_set_size (self->orders, 0);
  sow_follow_object (self, &self->session, session);
  sow_follow_object (self, &self->world, game);
  self->position = sow_world_get_position (self->world);
  self->mission = sow_missions_find_for_game (game);
  sow_battlefield_set_world (self->field, self->world);

  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (game, "aim-changed", G_CALLBACK (on_aim_changed), self);
  g_signal_connect_swapped (game, "played", G_CALLBACK (on_played), self);
  g_signal_connect_swapped (game, "fired", G_CALLBACK (on_fired), self);
  g_signal_connect_swapped (game, "round-over", G_CALLBACK (on_round_over), self);
  follow_seats (self);

  /* A game that was left with a shell in the air has yet to be shown at all. */
  sow_gun_bar_update (self->gun_bar, self->world);
  sow_hud_update (self->hud, self->world, NULL);
  if (is_shot_playing_out (self))
    update_scene (self);
  on_changed (self);

  sow_hud_set_hint (self->hud, self->mission != NULL ? _ (self->mission->hint) : NULL);
  message = word_opening (self);
  report (self, message, TRUE);
}

void
sow_battle_view_tick (SowBattleView *self)
{
  sow_battlefield_set_quiet (self->field, is_too_fast_to_hear (self));
  sow_battlefield_tick (self->field, gtk_widget_get_allocated_height (GTK_WIDGET (self->hud)));
}

void
sow_battle_view_set_narrow (SowBattleView *self, gboolean narrow)
{
  sow_hud_set_narrow (self->hud, narrow);
  sow_gun_bar_set_narrow (self->gun_bar, narrow);
  sow_supply_panel_set_narrow (self->supply_panel, narrow);
  sow_standings_set_narrow (self->standings, narrow);
}

void
sow_battle_view_use_for_practice (SowBattleView *self)
{
  self->practice = TRUE;
}

SowStage *
sow_battle_view_get_stage (SowBattleView *self)
{
  return SOW_STAGE (self->field);
}

void
sow_battle_view_set_hint (SowBattleView *self, const char *hint)
{
  sow_hud_set_hint (self->hud, hint);
}
