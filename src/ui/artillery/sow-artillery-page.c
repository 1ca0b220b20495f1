/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "artillery/world/sow-artillery-info.h"
#include "ui/artillery/controls/sow-wording.h"
#include "ui/artillery/sow-artillery-page-private.h"
#include "ui/artillery/sow-artillery-setup.h"
#include "ui/artillery/sow-practice-range.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-sound.h"
#include "ui/common/sow-widgets.h"

/* Above this speed sounds would only pile up. */
#define MAX_AUDIBLE_SPEED 4

G_DEFINE_FINAL_TYPE (SowArtilleryPage, sow_artillery_page, SOW_TYPE_GAME_PAGE)

static gboolean
is_person_to_move (SowArtilleryPage *self)
{
  return sow_player_get_strategy (
             sow_game_get_player (SOW_GAME (self->world), self->position->seat)) == NULL;
}

static GtkWidget *
choose_scene (SowArtilleryPage *self)
{
  if (self->position->phase == SOW_PHASE_OVER || self->position->phase == SOW_PHASE_ROUND_OVER)
    return GTK_WIDGET (self->standings);

  if (self->position->phase == SOW_PHASE_SHOP && is_person_to_move (self))
    return GTK_WIDGET (self->shop);

  return GTK_WIDGET (self->field);
}

static void
update_scene (SowArtilleryPage *self)
{
  GtkWidget *scene = choose_scene (self);
  gboolean shopping = scene == GTK_WIDGET (self->shop);
  gboolean changed = scene != self->scene || (shopping && self->scene_seat != self->position->seat);
  gboolean playing = self->position->phase == SOW_PHASE_PLAYING;

  if (changed && self->scene != NULL)
    self->unsettled_time = g_get_monotonic_time ();
  self->scene = scene;
  self->scene_seat = self->position->seat;

  if (shopping)
    sow_shop_update (self->shop, self->world);
  else if (scene == GTK_WIDGET (self->standings))
    sow_standings_update (self->standings, self->world);

  gtk_widget_set_visible (GTK_WIDGET (self->shop), shopping);
  gtk_widget_set_visible (GTK_WIDGET (self->standings), scene == GTK_WIDGET (self->standings));
  gtk_widget_set_visible (GTK_WIDGET (self->hud), scene == GTK_WIDGET (self->field));
  gtk_widget_set_focusable (GTK_WIDGET (self->field), scene == GTK_WIDGET (self->field));
  gtk_widget_set_sensitive (GTK_WIDGET (self->gun_bar), playing);

  if (changed &&
      sow_session_get_script (sow_game_page_get_session (SOW_GAME_PAGE (self))) == NULL &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* While it is, the controls go on showing the shot that was fired, even if that used up the last
 * of its weapon. */
static gboolean
is_shot_playing_out (SowArtilleryPage *self)
{
  SowWorldState state = sow_world_get_state (self->world);

  return state == SOW_WORLD_SHELL_IN_AIR || state == SOW_WORLD_EXPLOSION;
}

static void
on_aim_changed (SowArtilleryPage *self)
{
  if (!is_shot_playing_out (self))
    sow_gun_bar_update (self->gun_bar, self->position);
}

static void
on_changed (SowArtilleryPage *self)
{
  if (self->world == NULL)
    return;

  sow_artillery_page_update_actions (self);

  if (is_shot_playing_out (self))
    return;

  on_aim_changed (self);
  sow_hud_update (self->hud, self->world);
  update_scene (self);
}

/* What a screen reader should say of the position that has come about, or NULL. */
static char *
word_what_is_next (SowArtilleryPage *self, gboolean new_turn)
{
  if (self->scene == GTK_WIDGET (self->standings))
    return sow_standings_dup_headline (self->standings);

  if (self->scene == GTK_WIDGET (self->shop))
    return sow_shop_dup_headline (self->shop);

  if (self->position->phase != SOW_PHASE_PLAYING || !new_turn)
    return NULL;

  return is_person_to_move (self) ? sow_word_briefing (self->world) : sow_word_turn (self->world);
}

/* Shows and says what has just happened, which is @message, and says what comes next. */
static void
report (SowArtilleryPage *self, const char *message, gboolean new_turn)
{
  g_autofree char *next = word_what_is_next (self, new_turn);
  g_autofree char *speech = g_strjoin ("\n", message != NULL ? message : "", next, NULL);
  g_autofree char *shots = sow_world_describe_recent_shots (self->world);
  gboolean among_shots = shots != NULL && message != NULL && g_str_has_suffix (shots, message);

  sow_hud_show_message (self->hud, self->world, among_shots ? NULL : message);
  sow_announce (GTK_WIDGET (self), g_strstrip (speech));
}

static void
on_played (SowArtilleryPage *self, GVariant *event)
{
  g_autofree char *message = sow_world_describe_last_action (self->world);
  SowMove move = { 0 };

  sow_move_from_data (&move, event, &self->position->settings.field, NULL);
  report (self, message, move.kind == SOW_MOVE_FIRE || move.kind == SOW_MOVE_READY);

  /* Purchases that still wait in line are not the next player's. */
  if (move.kind == SOW_MOVE_READY)
    g_array_set_size (self->orders, 0);
  sow_artillery_page_serve_orders (self);
}

static void
play_sound (SowArtilleryPage *self, SowSound sound)
{
  if (sow_session_get_speed (sow_game_page_get_session (SOW_GAME_PAGE (self))) <= MAX_AUDIBLE_SPEED)
    sow_sound_play (sound);
}

static void
on_fired (SowArtilleryPage *self)
{
  sow_hud_hide_message (self->hud);
  play_sound (self, SOW_SOUND_FIRE);
}

static void
on_blast (SowArtilleryPage *self, const SowBlast *blast)
{
  play_sound (self, blast->hit ? SOW_SOUND_HIT : SOW_SOUND_MISS);
}

static void
on_round_over (SowArtilleryPage *self, guint winners)
{
  sow_session_set_skipping (sow_game_page_get_session (SOW_GAME_PAGE (self)), FALSE);
  if (winners != 0)
    play_sound (self, SOW_SOUND_WIN);
}

static void
on_aimed (SowArtilleryPage *self, double angle, double velocity)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "artillery.aim", "(dd)", angle, velocity);
}

static void
on_narrow_changed (SowArtilleryPage *self)
{
  sow_gun_bar_set_narrow (self->gun_bar, sow_breakpoint_bin_get_narrow (self->bin));
  sow_shop_set_narrow (self->shop, sow_breakpoint_bin_get_narrow (self->bin));
}

static void
activate_practice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* Otherwise the focus would come back to the menu from which this was chosen. */
  gtk_widget_grab_focus (self);
  sow_game_page_present_dialog (self, sow_practice_range_new ());
}

static void
sow_artillery_page_show_game (SowGamePage *page, SowGame *game)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (page);
  g_autofree char *message = sow_world_describe_last_action (SOW_WORLD (game));
  gboolean live = sow_session_get_script (sow_game_page_get_session (page)) == NULL;

  sow_artillery_page_release_keys (self);
  g_array_set_size (self->orders, 0);
  sow_saved_aim_follow (&self->saved_aim, live ? SOW_WORLD (game) : NULL);
  sow_follow_object (self, &self->world, game);
  self->position = sow_world_get_position (self->world);
  sow_battlefield_set_world (self->field, self->world);

  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (game, "aim-changed", G_CALLBACK (on_aim_changed), self);
  g_signal_connect_swapped (game, "played", G_CALLBACK (on_played), self);
  g_signal_connect_swapped (game, "fired", G_CALLBACK (on_fired), self);
  g_signal_connect_swapped (game, "blast", G_CALLBACK (on_blast), self);
  g_signal_connect_swapped (game, "round-over", G_CALLBACK (on_round_over), self);

  if (message == NULL && is_person_to_move (self) && self->position->phase == SOW_PHASE_PLAYING &&
      live)
    message = g_strdup (_ ("Aim with the arrow keys or by dragging. Space fires."));

  on_changed (self);
  report (self, message, TRUE);
}

static void
sow_artillery_page_ticked (SowGamePage *page)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (page);

  sow_battlefield_tick (self->field, gtk_widget_get_allocated_height (GTK_WIDGET (self->hud)));
}

static GVariant *
sow_artillery_page_get_default_setup (GListStore *players)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_CLASSIC);
  g_autofree char *name = g_strdup_printf (_ ("Player %u"), 1);
  g_autoptr (SowPlayer) person = sow_player_new (name, 0, NULL);
  /* Translators: the name of the computer's gunner at a first launch. */
  g_autoptr (SowPlayer) computer = sow_player_new (_ ("Private Ham"), 1, "recruit");

  g_list_store_append (players, person);
  g_list_store_append (players, computer);

  return sow_world_settings_to_data (&settings);
}

static GtkWidget *
sow_artillery_page_get_focus_widget (SowGamePage *page)
{
  return SOW_ARTILLERY_PAGE (page)->scene;
}

static void
sow_artillery_page_dispose (GObject *object)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (object);

  sow_artillery_page_release_keys (self);
  sow_saved_aim_follow (&self->saved_aim, NULL);
  sow_follow_object (self, &self->world, NULL);

  G_OBJECT_CLASS (sow_artillery_page_parent_class)->dispose (object);
}

static void
sow_artillery_page_finalize (GObject *object)
{
  g_array_unref (SOW_ARTILLERY_PAGE (object)->orders);

  G_OBJECT_CLASS (sow_artillery_page_parent_class)->finalize (object);
}

static void
sow_artillery_page_class_init (SowArtilleryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SowGamePageClass *page_class = SOW_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_artillery_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = sow_artillery_page_finalize;

  page_class->game = &sow_artillery_info;
  page_class->setup_dialog_type = SOW_TYPE_ARTILLERY_SETUP;
  page_class->get_default_setup = sow_artillery_page_get_default_setup;
  page_class->show_game = sow_artillery_page_show_game;
  page_class->get_focus_widget = sow_artillery_page_get_focus_widget;
  page_class->ticked = sow_artillery_page_ticked;

  sow_artillery_page_install_actions (widget_class);

  g_type_ensure (SOW_TYPE_BREAKPOINT_BIN);
  g_type_ensure (SOW_TYPE_BATTLEFIELD);
  g_type_ensure (SOW_TYPE_GUN_BAR);
  g_type_ensure (SOW_TYPE_HUD);
  g_type_ensure (SOW_TYPE_SHOP);
  g_type_ensure (SOW_TYPE_STANDINGS);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/sow-artillery-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, bin);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, field);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, hud);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, gun_bar);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, shop);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, standings);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, skip_button);
  gtk_widget_class_bind_template_callback (widget_class, on_aimed);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
}

static void
sow_artillery_page_init (SowArtilleryPage *self)
{
  static const GActionEntry entries[] = { { "practice", activate_practice } };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (sow_game_page_get_actions (SOW_GAME_PAGE (self)), entries,
                                   G_N_ELEMENTS (entries), self);
  sow_artillery_page_attach_keys (self);
  self->orders = g_array_new (FALSE, FALSE, sizeof (SowMove));

  /* Players can be renamed on another page. */
  g_signal_connect (self, "map", G_CALLBACK (on_changed), NULL);
}
