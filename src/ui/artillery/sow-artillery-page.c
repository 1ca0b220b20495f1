/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/sow-artillery-page.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-missions.h"
#include "artillery/world/sow-artillery-info.h"
#include "ui/artillery/missions/sow-mission-chooser.h"
#include "ui/artillery/missions/sow-star-keeping.h"
#include "ui/artillery/practice/sow-practice-range.h"
#include "ui/artillery/sow-artillery-setup.h"
#include "ui/artillery/sow-saved-aim.h"
#include "ui/artillery/sow-way.h"
#include "ui/artillery/view/sow-battle-view.h"
#include "ui/common/game/sow-game-setup.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-breakpoint-bin.h"
#include "ui/common/sow-services.h"

#define WAY_KEY "artillery-way"

struct _SowArtilleryPage
{
  SowGamePage parent_instance;

  SowBreakpointBin *bin;
  GtkWidget *wide_group;
  GtkStack *stack;
  SowBattleView *view;
  /* These two are made when they are first wanted. */
  SowMissionChooser *chooser;
  SowPracticeRange *range;

  /* The game that was last played in each way, so that a look at another way does not end it. */
  SowGame *games[SOW_N_WAYS];
  SowSavedAim saved_aim;
  /* Closes the replay of a best shot, once that has played out. */
  guint return_id;
};

G_DEFINE_FINAL_TYPE (SowArtilleryPage, sow_artillery_page, SOW_TYPE_GAME_PAGE)

static SowSession *
get_session (SowArtilleryPage *self)
{
  return sow_game_page_get_session (SOW_GAME_PAGE (self));
}

static SowGame *
recall_setup (SowArtilleryPage *self, guint64 seed)
{
  return sow_game_setup_recall (SOW_GAME_PAGE_GET_CLASS (self), seed);
}

/* The first person who was last set up to play, or else a nameless one. The caller frees it. */
static SowPlayer *
dup_first_person (SowArtilleryPage *self)
{
  g_autoptr (SowGame) setup = recall_setup (self, 0);
  g_autofree char *name = g_strdup_printf (_ ("Player %u"), 1);

  for (guint seat = 0; seat < sow_game_get_n_players (setup); seat++)
    if (!sow_game_is_computer (setup, seat))
      return g_object_ref (sow_game_get_player (setup, seat));

  return sow_player_new (name, 0, NULL);
}

static void
show_way (SowArtilleryPage *self, SowWay way, gpointer child)
{
  GAction *action =
      g_action_map_lookup_action (sow_game_page_get_actions (SOW_GAME_PAGE (self)), "way");

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (sow_way_get_id (way)));
  gtk_stack_set_visible_child (self->stack, child);
}

static void
on_narrow_changed (SowArtilleryPage *self)
{
  gboolean narrow = sow_breakpoint_bin_get_narrow (self->bin);

  gtk_widget_set_visible (self->wide_group, !narrow);
  sow_battle_view_set_narrow (self->view, narrow);
  if (self->range != NULL)
    sow_practice_range_set_narrow (self->range, narrow);
}

/* The game keeps still for as long as something else stands in its place. */
static void
on_child_changed (SowArtilleryPage *self)
{
  sow_game_page_set_away (SOW_GAME_PAGE (self),
                          gtk_stack_get_visible_child (self->stack) != GTK_WIDGET (self->view));
}

static void
show_missions (SowArtilleryPage *self)
{
  if (self->chooser == NULL)
    {
      g_autoptr (SowPlayer) person = dup_first_person (self);
      SowGame *mission = self->games[SOW_WAY_MISSIONS];

      self->chooser = sow_mission_chooser_new (
          mission != NULL ? sow_game_get_player (mission, SOW_MISSION_SEAT) : person);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->chooser));
    }

  show_way (self, SOW_WAY_MISSIONS, self->chooser);
}

static void
show_practice (SowArtilleryPage *self)
{
  if (self->range == NULL)
    {
      g_autoptr (SowPlayer) person = dup_first_person (self);

      self->range = sow_practice_range_new (person, get_session (self));
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->range));
      on_narrow_changed (self);
    }

  show_way (self, SOW_WAY_PRACTICE, self->range);
}

static gboolean
is_unfinished (SowGame *game)
{
  return game != NULL && !sow_game_get_over (game);
}

/* Plays @game, which may be the one that waits behind the list of missions or the range. */
static void
play (SowArtilleryPage *self, SowGame *game)
{
  show_way (self, sow_way_of_game (game), self->view);
  if (game != sow_session_get_game (get_session (self)))
    sow_game_page_play (SOW_GAME_PAGE (self), game);
}

static void
play_way (SowArtilleryPage *self, SowWay way)
{
  g_autoptr (SowGame) setup = NULL;
  g_autoptr (SowGame) game = NULL;

  if (is_unfinished (self->games[way]))
    game = g_object_ref (self->games[way]);
  else
    {
      setup = recall_setup (self, sow_game_page_take_seed (SOW_GAME_PAGE (self)));
      game = sow_way_create_game (way, setup);
    }

  play (self, game);
}

static void
turn_to (SowArtilleryPage *self, SowWay way)
{
  if (sow_session_get_script (get_session (self)) != NULL)
    sow_session_close_replay (get_session (self));

  if (way == SOW_WAY_MISSIONS)
    show_missions (self);
  else if (way == SOW_WAY_PRACTICE)
    show_practice (self);
  else if (way < SOW_N_WAYS)
    play_way (self, way);

  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
activate_way (GSimpleAction *action, GVariant *id, gpointer self)
{
  turn_to (self, sow_way_find (g_variant_get_string (id, NULL)));
}

static void
activate_practice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sow_session_set_paused (get_session (self), FALSE);
  turn_to (self, SOW_WAY_PRACTICE);
}

static void
activate_mission (GtkWidget *widget, const char *name, GVariant *id)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (widget);
  const SowMission *mission = sow_missions_find (g_variant_get_string (id, NULL));
  gboolean chosen = gtk_stack_get_visible_child (self->stack) != GTK_WIDGET (self->view);
  SowGame *last = self->games[SOW_WAY_MISSIONS];
  SowPlayer *person =
      chosen ? sow_mission_chooser_get_player (self->chooser)
             : sow_game_get_player (sow_session_get_game (get_session (self)), SOW_MISSION_SEAT);
  g_autoptr (SowGame) game = NULL;

  g_return_if_fail (mission != NULL);

  if (is_unfinished (last) && sow_missions_find_for_game (last) == mission &&
      g_str_equal (sow_player_get_name (sow_game_get_player (last, SOW_MISSION_SEAT)),
                   sow_player_get_name (person)))
    game = g_object_ref (last);
  else
    game = sow_mission_start (mission, person, NULL);

  play (self, game);
  gtk_widget_grab_focus (widget);
}

static void
activate_deal (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowGame *draft = sow_game_page_get_game (SOW_GAME_PAGE (widget));
  SowWorldSettings settings = sow_world_get_position (SOW_WORLD (draft))->settings;
  g_autoptr (SowGame) game = NULL;

  settings.supply = SOW_SUPPLY_DEALT;
  game = sow_way_seat_players (&settings, sow_game_get_players (draft),
                               sow_record_get_seed (sow_game_get_record (draft)));
  sow_game_page_play (SOW_GAME_PAGE (widget), game);
}

static void
return_from_best_shot (gpointer data)
{
  SowArtilleryPage *self = data;

  self->return_id = 0;
  sow_session_close_replay (get_session (self));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* The session is still busy with the game that emits this, so it is left a moment later. */
static void
on_best_shot_played (SowArtilleryPage *self, GVariant *event, SowGame *game)
{
  g_signal_handlers_disconnect_by_func (game, on_best_shot_played, self);
  self->return_id = g_idle_add_once (return_from_best_shot, self);
}

static void
activate_best_shot (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (widget);
  SowSession *session = get_session (self);
  SowGame *game = sow_session_get_game (session);
  guint event = sow_world_get_figures (SOW_WORLD (game))->best_shot.event;
  gboolean live = sow_session_get_script (session) == NULL;

  if (live)
    sow_game_page_replay (SOW_GAME_PAGE (self), game);
  sow_session_seek (session, event);
  if (live)
    g_signal_connect_object (sow_session_get_game (session), "played",
                             G_CALLBACK (on_best_shot_played), self, G_CONNECT_SWAPPED);
  sow_session_step (session);
}

static void
sow_artillery_page_show_game (SowGamePage *page, SowGame *game)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (page);
  gboolean live = sow_session_get_script (get_session (self)) == NULL;
  SowWay way = sow_way_of_game (game);

  g_clear_handle_id (&self->return_id, g_source_remove);
  if (live && g_set_object (&self->games[way], game) && way == SOW_WAY_MISSIONS)
    sow_keep_stars_of (game, GTK_WIDGET (self));
  if (live && way < SOW_WAY_MISSIONS)
    g_settings_set_string (sow_get_settings (), WAY_KEY, sow_way_get_id (way));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "artillery.deal", live);
  sow_saved_aim_follow (&self->saved_aim, live ? SOW_WORLD (game) : NULL);
  sow_battle_view_show (self->view, get_session (self));
  show_way (self, way, self->view);
}

static SowGame *
sow_artillery_page_propose_game (SowGamePage *page, guint64 seed)
{
  g_autoptr (SowGame) setup = recall_setup (SOW_ARTILLERY_PAGE (page), seed);
  g_autofree char *id = g_settings_get_string (sow_get_settings (), WAY_KEY);
  SowWay way = sow_way_find (id);

  return sow_way_create_game (way < SOW_WAY_MISSIONS ? way : sow_way_of_game (setup), setup);
}

/* A mission is the same every time, so that it can be mastered. */
static SowGame *
sow_artillery_page_create_rematch (SowGamePage *page)
{
  SowGame *game = sow_game_page_get_game (page);
  const SowMission *mission = sow_missions_find_for_game (game);

  if (mission == NULL)
    return NULL;

  return sow_mission_start (mission, sow_game_get_player (game, SOW_MISSION_SEAT), NULL);
}

static void
sow_artillery_page_ticked (SowGamePage *page)
{
  sow_battle_view_tick (SOW_ARTILLERY_PAGE (page)->view);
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
  return gtk_stack_get_visible_child (SOW_ARTILLERY_PAGE (page)->stack);
}

static void
sow_artillery_page_dispose (GObject *object)
{
  SowArtilleryPage *self = SOW_ARTILLERY_PAGE (object);

  g_clear_handle_id (&self->return_id, g_source_remove);
  sow_saved_aim_follow (&self->saved_aim, NULL);
  for (SowWay way = 0; way < SOW_N_WAYS; way++)
    g_clear_object (&self->games[way]);

  G_OBJECT_CLASS (sow_artillery_page_parent_class)->dispose (object);
}

static void
sow_artillery_page_class_init (SowArtilleryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SowGamePageClass *page_class = SOW_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_artillery_page_dispose;

  page_class->game = &sow_artillery_info;
  page_class->setup_dialog_type = SOW_TYPE_ARTILLERY_SETUP;
  page_class->get_default_setup = sow_artillery_page_get_default_setup;
  page_class->propose_game = sow_artillery_page_propose_game;
  page_class->create_rematch = sow_artillery_page_create_rematch;
  page_class->show_game = sow_artillery_page_show_game;
  page_class->get_focus_widget = sow_artillery_page_get_focus_widget;
  page_class->ticked = sow_artillery_page_ticked;

  gtk_widget_class_install_action (widget_class, "artillery.mission", "s", activate_mission);
  gtk_widget_class_install_action (widget_class, "artillery.deal", NULL, activate_deal);
  gtk_widget_class_install_action (widget_class, "artillery.best-shot", NULL, activate_best_shot);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_BATTLE_VIEW);
  g_type_ensure (SOW_TYPE_BREAKPOINT_BIN);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/sow-artillery-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, bin);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, wide_group);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SowArtilleryPage, view);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
}

static void
sow_artillery_page_init (SowArtilleryPage *self)
{
  static const GActionEntry entries[] = {
    { "way", activate_way, "s", "'classic'" },
    { "practice", activate_practice },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (sow_game_page_get_actions (SOW_GAME_PAGE (self)), entries,
                                   G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_child_changed),
                           self, G_CONNECT_SWAPPED);
}
