/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/practice/sow-practice-range.h"

#include <glib/gi18n.h>

#include "artillery/missions/sow-practice.h"
#include "ui/artillery/actors/sow-path-actor.h"
#include "ui/artillery/controls/sow-choices.h"
#include "ui/artillery/view/sow-battle-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"

/* A dot for each twentieth of a second, so that their spacing shows the speed. */
#define DOT_STRIDE (SOW_STEPS_PER_SECOND / 20)

/* How long the wrecks stay once the last target is down. */
#define CLEARING_SECONDS 3

struct _SowPracticeRange
{
  AdwBin parent_instance;

  SowBattleView *view;
  GtkDropDown *landscapes;
  GtkDropDown *grounds;
  GtkAdjustment *wind;
  GtkAdjustment *gravity;
  GtkSwitch *path_switch;

  SowPlayer *person;
  SowSession *page_session;
  SowSession *session;
  SowWorld *world;
  /* How many times new ground has been asked for, and the seed of the ground. */
  guint n_grounds;
  guint64 seed;

  SowPathActor *path;
  guint tick_id;
  guint clearing_id;
};

G_DEFINE_FINAL_TYPE (SowPracticeRange, sow_practice_range, ADW_TYPE_BIN)

static char *
word_verdict (const SowPosition *position, const SowFlight *flight)
{
  int target = sow_position_find_opponent (position, position->seat, flight->end.x);
  double from = position->tanks[position->seat].base.x;
  double x = position->tanks[target].base.x;
  double past = x > from ? flight->end.x - x : x - flight->end.x;

  if (flight->outcome == SOW_OUTCOME_HIT && flight->target != (int) position->seat)
    return g_strdup (_ ("A hit!"));
  if (flight->outcome == SOW_OUTCOME_OUT)
    return g_strdup (_ ("Off the field"));

  return g_strdup_printf (past < 0 ? _ ("Short by %.0f") : _ ("Long by %.0f"), ABS (past));
}

static char *
word_flight (const SowPosition *position, const SowFlight *flight)
{
  double height = sow_field_get_ground_level (&position->settings.field) - flight->apex.y;
  g_autofree char *verdict = word_verdict (position, flight);
  /* Translators: the height of the highest point of a shell's path. */
  g_autofree char *apex = g_strdup_printf (_ ("Apex %.0f"), height);
  /* Translators: how far a shell flies. */
  g_autofree char *range = g_strdup_printf (_ ("Range %.0f"), flight->range);
  g_autofree char *time = g_strdup_printf (_ ("Flight time %.2f s"), flight->time);

  return g_strjoin (" · ", verdict, apex, range, time, NULL);
}

static void
predict (SowPracticeRange *self)
{
  const SowPosition *position = sow_world_get_position (self->world);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SowPoint));
  g_autofree char *text = NULL;

  if (gtk_switch_get_active (self->path_switch) && position->phase == SOW_PHASE_PLAYING &&
      !sow_game_get_busy (SOW_GAME (self->world)))
    {
      SowFlight flight = sow_flight_predict (position, position->seat,
                                             position->tanks[position->seat].aim, points);

      text = word_flight (position, &flight);
    }

  sow_path_actor_set (self->path, (SowPoint *) points->data, points->len, DOT_STRIDE,
                      sow_player_get_color (self->person));
  sow_stage_update (sow_battle_view_get_stage (self->view), 0);
  sow_battle_view_set_hint (self->view, text);
}

static void on_round_over (SowPracticeRange *self);

/* Sets up the targets afresh, and leaves the aim and the weapon as they were. */
static void
set_up (SowPracticeRange *self)
{
  SowWorldSettings settings = sow_world_settings_default (SOW_MODE_BATTLE);
  g_autoptr (SowGame) game = NULL;

  settings.landscape = gtk_drop_down_get_selected (self->landscapes);
  settings.ground = gtk_drop_down_get_selected (self->grounds);
  settings.fixed_wind = gtk_adjustment_get_value (self->wind);
  settings.gravity = gtk_adjustment_get_value (self->gravity);
  game = sow_practice_start (&settings, self->person, self->seed);

  if (self->world != NULL)
    {
      const SowTank *tank = &sow_world_get_position (self->world)->tanks[SOW_MISSION_SEAT];

      sow_world_aim (SOW_WORLD (game), SOW_MISSION_SEAT, tank->aim, NULL);
      sow_world_choose_weapon (SOW_WORLD (game), SOW_MISSION_SEAT, tank->weapon, NULL);
    }

  g_clear_handle_id (&self->clearing_id, g_source_remove);
  sow_follow_object (self, &self->world, game);
  sow_session_start (self->session, game);
  sow_battle_view_show (self->view, self->session);
  self->path = sow_stage_add (sow_battle_view_get_stage (self->view), sow_path_actor_new (1));

  g_signal_connect_swapped (game, "aim-changed", G_CALLBACK (predict), self);
  g_signal_connect_swapped (game, "notify::busy", G_CALLBACK (predict), self);
  g_signal_connect_swapped (game, "round-over", G_CALLBACK (on_round_over), self);
  predict (self);
}

static void
on_new_ground (SowPracticeRange *self)
{
  self->seed = sow_get_seed (self->n_grounds++);
  set_up (self);
}

static void
on_cleared (gpointer data)
{
  SowPracticeRange *self = data;

  self->clearing_id = 0;
  on_new_ground (self);
}

static void
on_round_over (SowPracticeRange *self)
{
  self->clearing_id = g_timeout_add_once (CLEARING_SECONDS * 1000, on_cleared, self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SowPracticeRange *self = SOW_PRACTICE_RANGE (widget);

  sow_session_set_speed (self->session, sow_session_get_speed (self->page_session));
  sow_session_tick (self->session, gdk_frame_clock_get_frame_time (clock));
  sow_battle_view_tick (self->view);

  return G_SOURCE_CONTINUE;
}

static void
on_moving_changed (SowPracticeRange *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;

  if (sow_session_get_moving (self->session))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
update_hidden (SowPracticeRange *self)
{
  sow_session_set_hidden (self->session, !gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static gboolean
sow_practice_range_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SOW_PRACTICE_RANGE (widget)->view));
}

static void
sow_practice_range_dispose (GObject *object)
{
  SowPracticeRange *self = SOW_PRACTICE_RANGE (object);

  g_clear_handle_id (&self->clearing_id, g_source_remove);
  sow_follow_object (self, &self->world, NULL);
  sow_follow_object (self, &self->session, NULL);
  g_clear_object (&self->page_session);
  g_clear_object (&self->person);

  G_OBJECT_CLASS (sow_practice_range_parent_class)->dispose (object);
}

static void
sow_practice_range_class_init (SowPracticeRangeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_practice_range_dispose;
  sow_widget_class_delegate_focus (widget_class, sow_practice_range_grab_focus);

  g_type_ensure (SOW_TYPE_BATTLE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/artillery/practice/sow-practice-range.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, view);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, landscapes);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, grounds);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, wind);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, gravity);
  gtk_widget_class_bind_template_child (widget_class, SowPracticeRange, path_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_new_ground);
}

static void
follow (SowPracticeRange *self, gpointer control, const char *signal, GCallback callback)
{
  g_signal_connect_object (control, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
sow_practice_range_init (SowPracticeRange *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_battle_view_use_for_practice (self->view);

  sow_offer_choice (self->landscapes, SOW_WORLD_CHOICE_LANDSCAPE);
  sow_offer_choice (self->grounds, SOW_WORLD_CHOICE_GROUND);
  gtk_adjustment_configure (self->wind, 0, -SOW_MAX_WIND, SOW_MAX_WIND, 5, 20, 0);
  gtk_adjustment_configure (self->gravity, SOW_NORMAL_GRAVITY, SOW_MIN_GRAVITY, SOW_MAX_GRAVITY, 25,
                            100, 0);

  follow (self, self->landscapes, "notify::selected", G_CALLBACK (set_up));
  follow (self, self->grounds, "notify::selected", G_CALLBACK (set_up));
  follow (self, self->wind, "value-changed", G_CALLBACK (set_up));
  follow (self, self->gravity, "value-changed", G_CALLBACK (set_up));
  follow (self, self->path_switch, "notify::active", G_CALLBACK (predict));

  self->session = sow_session_new (NULL, SOW_SESSION_ANIMATED);
  follow (self, self->session, "notify::moving", G_CALLBACK (on_moving_changed));
  g_signal_connect_after (self, "map", G_CALLBACK (update_hidden), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_hidden), NULL);
}

SowPracticeRange *
sow_practice_range_new (SowPlayer *person, SowSession *page_session)
{
  SowPracticeRange *self = g_object_new (SOW_TYPE_PRACTICE_RANGE, NULL);

  self->person = g_object_ref (person);
  self->page_session = g_object_ref (page_session);
  on_new_ground (self);
  g_object_bind_property (page_session, "paused", self->session, "paused", G_BINDING_DEFAULT);

  return self;
}

void
sow_practice_range_set_narrow (SowPracticeRange *self, gboolean narrow)
{
  sow_battle_view_set_narrow (self->view, narrow);
}
