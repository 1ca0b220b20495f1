/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-page.h"

#include <glib/gi18n.h>

#include "pig/game/sow-pig-info.h"
#include "ui/common/sow-breakpoint-bin.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/sow-face-buttons.h"
#include "ui/pig/sow-pig-controls.h"
#include "ui/pig/sow-pig-lane.h"
#include "ui/pig/sow-pig-log.h"
#include "ui/pig/sow-pig-setup.h"
#include "ui/pig/sow-pig-tray.h"
#include "ui/pig/sow-review-dialog.h"

/* From this many players on, the lanes are slimmer. */
#define CROWD 5

/* In pixels: the height that the page's roomy layout needs, and what a crowd's lanes and the face
 * buttons add to that. Below it the rest of the page shrinks, so that every lane stays in view. */
#define ROOMY_HEIGHT 620
#define CROWD_HEIGHT 90
#define FACE_BUTTONS_HEIGHT 80
#define FACE_ROW_HEIGHT 52

struct _SowPigPage
{
  SowGamePage parent_instance;

  SowBreakpointBin *breakpoints;
  AdwFlap *flap;
  GtkAdjustment *lane_adjustment;
  GtkBox *lanes;
  SowPigTray *tray;
  SowPigControls *controls;
  SowPigLog *log;
  GtkWidget *log_button;

  SowGame *game;
};

G_DEFINE_FINAL_TYPE (SowPigPage, sow_pig_page, SOW_TYPE_GAME_PAGE)

/* In a small window the lanes scroll. They are all equally tall. */
static void
reveal_current_lane (SowPigPage *self)
{
  double height;

  if (self->game == NULL)
    return;

  height = gtk_adjustment_get_upper (self->lane_adjustment) / sow_game_get_n_players (self->game);
  gtk_adjustment_clamp_page (self->lane_adjustment, height * sow_game_get_current_seat (self->game),
                             height * (sow_game_get_current_seat (self->game) + 1));
}

static void
fill_lanes (SowPigPage *self, SowPigGame *game)
{
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  g_autoptr (GtkSizeGroup) scores = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GListModel *seats = sow_pig_game_get_seats (game);
  GtkWidget *lane;

  while ((lane = gtk_widget_get_first_child (GTK_WIDGET (self->lanes))) != NULL)
    gtk_box_remove (self->lanes, lane);

  for (guint i = 0; i < g_list_model_get_n_items (seats); i++)
    {
      g_autoptr (SowPigSeat) seat = g_list_model_get_item (seats, i);

      gtk_box_append (self->lanes, sow_pig_lane_new (seat, sow_pig_game_get_settings (game)->goal,
                                                     names, scores));
    }

  sow_widget_toggle_class (self->lanes, "crowded", g_list_model_get_n_items (seats) >= CROWD);
}

/* Among more than two, one player's chance does not tell the others', so each lane has its own. It
 * stays until the coach has the next. */
static void
show_chances (SowPigPage *self)
{
  SowPigCoach *coach = sow_pig_controls_get_coach (self->controls);
  const SowPigAdvice *advice = sow_pig_coach_get_advice (coach);
  gboolean wanted = !sow_pig_coach_is_resting (coach) && sow_game_get_n_players (self->game) > 2 &&
                    (advice == NULL || advice->kind != SOW_PIG_ADVICE_GUESS);
  GtkWidget *lane = gtk_widget_get_first_child (GTK_WIDGET (self->lanes));

  for (guint seat = 0; lane != NULL; seat++, lane = gtk_widget_get_next_sibling (lane))
    if (!wanted)
      sow_pig_lane_hide_chance (SOW_PIG_LANE (lane));
    else if (advice != NULL)
      sow_pig_lane_show_chance (SOW_PIG_LANE (lane),
                                advice->should_hold ? advice->hold[seat] : advice->roll[seat],
                                advice->kind == SOW_PIG_ADVICE_ESTIMATE,
                                sow_breakpoint_bin_get_narrow (self->breakpoints));
}

static int
get_roomy_height (const SowPigState *state)
{
  int extra_rows = (state->settings.variant->n_faces - 1) / SOW_FACE_BUTTONS_COLUMNS;

  return ROOMY_HEIGHT + (state->n_players >= CROWD ? CROWD_HEIGHT : 0) +
         (state->settings.real_dice ? FACE_BUTTONS_HEIGHT + extra_rows * FACE_ROW_HEIGHT : 0);
}

static void
on_narrow_changed (SowPigPage *self)
{
  sow_flap_set_folded (self->flap, sow_breakpoint_bin_get_narrow (self->breakpoints));
  if (self->game != NULL)
    show_chances (self);
}

static GVariant *
sow_pig_page_get_default_setup (GListStore *players)
{
  g_autofree char *name = g_strdup_printf (_ ("Player %u"), 1);
  g_autoptr (SowPlayer) person = sow_player_new (name, 0, NULL);
  /* Translators: a pig's name, for the first computer opponent. */
  g_autoptr (SowPlayer) computer = sow_player_new (_ ("Truffle"), 1, "hold-at:20");
  SowPigSettings settings = sow_pig_settings_default (NULL);

  g_list_store_splice (players, 0, 0, (gpointer[]){ person, computer }, 2);
  return sow_pig_settings_to_data (&settings);
}

static void
sow_pig_page_show_game (SowGamePage *page, SowGame *game)
{
  SowPigPage *self = SOW_PIG_PAGE (page);
  int height = get_roomy_height (sow_pig_game_get_state (SOW_PIG_GAME (game)));
  gboolean packed = height > ROOMY_HEIGHT + FACE_BUTTONS_HEIGHT;

  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "notify::current-seat", G_CALLBACK (reveal_current_lane), self,
                           G_CONNECT_SWAPPED);

  g_object_set (self->breakpoints, "short-height", height, NULL);
  sow_widget_toggle_class (self, "packed", packed);
  gtk_widget_set_valign (self->log_button, packed ? GTK_ALIGN_START : GTK_ALIGN_END);
  fill_lanes (self, SOW_PIG_GAME (game));
  sow_pig_tray_set_game (self->tray, SOW_PIG_GAME (game));
  sow_pig_log_set_game (self->log, SOW_PIG_GAME (game));
  sow_pig_controls_follow (self->controls, sow_game_page_get_session (page));
}

static GtkWidget *
sow_pig_page_get_focus_widget (SowGamePage *page)
{
  return GTK_WIDGET (SOW_PIG_PAGE (page)->tray);
}

static void
sow_pig_page_dispose (GObject *object)
{
  g_clear_object (&SOW_PIG_PAGE (object)->game);

  G_OBJECT_CLASS (sow_pig_page_parent_class)->dispose (object);
}

static void
sow_pig_page_class_init (SowPigPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SowGamePageClass *page_class = SOW_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_pig_page_dispose;
  page_class->game = &sow_pig_info;
  page_class->setup_dialog_type = SOW_TYPE_PIG_SETUP;
  page_class->get_default_setup = sow_pig_page_get_default_setup;
  page_class->show_game = sow_pig_page_show_game;
  page_class->get_focus_widget = sow_pig_page_get_focus_widget;
  page_class->create_review = sow_review_dialog_new;

  g_type_ensure (SOW_TYPE_BREAKPOINT_BIN);
  g_type_ensure (SOW_TYPE_PIG_CONTROLS);
  g_type_ensure (SOW_TYPE_PIG_LOG);
  g_type_ensure (SOW_TYPE_PIG_TRAY);
  gtk_widget_class_set_css_name (widget_class, "pig-page");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/pig/sow-pig-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPigPage, breakpoints);
  gtk_widget_class_bind_template_child (widget_class, SowPigPage, flap);
  gtk_widget_class_bind_template_child (widget_class, SowPigPage, lane_adjustment);
  gtk_widget_class_bind_template_child (widget_class, SowPigPage, lanes);
  gtk_widget_class_bind_template_child (widget_class, SowPigPage, tray);
  gtk_widget_class_bind_template_child (widget_class, SowPigPage, controls);
  gtk_widget_class_bind_template_child (widget_class, SowPigPage, log);
  gtk_widget_class_bind_template_child (widget_class, SowPigPage, log_button);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback (widget_class, reveal_current_lane);
}

static void
sow_pig_page_init (SowPigPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (sow_pig_controls_get_coach (self->controls), "changed",
                           G_CALLBACK (show_chances), self, G_CONNECT_SWAPPED);
}
