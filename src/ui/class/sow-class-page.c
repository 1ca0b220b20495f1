/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-page.h"

#include "pig/class/sow-class-info.h"
#include "pig/class/sow-class-roster.h"
#include "ui/class/sow-class-controls.h"
#include "ui/class/sow-class-review-dialog.h"
#include "ui/class/sow-class-setup.h"
#include "ui/class/sow-class-stage.h"
#include "ui/class/sow-class-tile.h"
#include "ui/common/sow-breakpoint-bin.h"
#include "ui/common/sow-widgets.h"

/* The stage and the board share this many rows of the grid. */
#define N_ROWS 20

struct _SowClassPage
{
  SowGamePage parent_instance;

  GtkWidget *breakpoints;
  GtkGrid *grid;
  SowClassStage *stage;
  GtkWidget *board_window;
  SowClassBoard *board;
  SowClassControls *controls;

  SowClassGame *game;
};

G_DEFINE_FINAL_TYPE (SowClassPage, sow_class_page, SOW_TYPE_GAME_PAGE)

/* The more names there are, the more of the page they get. */
static int
count_board_rows (guint n_players)
{
  if (n_players <= 12)
    return 7;

  return n_players <= SOW_CLASS_CROWD ? 11 : 14;
}

static void
place (SowClassPage *self, gpointer child, int row, int n_rows)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  g_object_set (gtk_layout_manager_get_layout_child (layout, child), "row", row, "row-span", n_rows,
                NULL);
}

static void
update_board (SowClassPage *self)
{
  sow_class_board_update (self->board, self->game);
}

/* A whole class can sit down within one frame, and the tiles are gone through once for them all. */
static void
queue_board (SowClassPage *self)
{
  sow_widget_queue_update (self, G_CALLBACK (update_board));
}

static GVariant *
sow_class_page_get_default_setup (GListStore *players)
{
  SowClassRules rules = sow_class_rules_default (0);

  rules.on_paper = TRUE;
  sow_class_roster_add_class (players);

  return sow_class_rules_to_data (&rules);
}

static void
sow_class_page_show_game (SowGamePage *page, SowGame *game)
{
  SowClassPage *self = SOW_CLASS_PAGE (page);
  const SowClassState *state = sow_class_game_get_state (SOW_CLASS_GAME (game));
  int n_board_rows = count_board_rows (state->n_players);

  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "notify::busy", G_CALLBACK (queue_board), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "stand-in-changed", G_CALLBACK (queue_board), self,
                           G_CONNECT_SWAPPED);

  place (self, self->stage, 0, N_ROWS - n_board_rows);
  place (self, self->board_window, N_ROWS - n_board_rows, n_board_rows);
  gtk_widget_set_visible (self->board_window, !state->rules.on_paper);

  update_board (self);
  sow_class_stage_set_game (self->stage, self->game);
  sow_class_controls_follow (self->controls, sow_game_page_get_session (page));
}

static GtkWidget *
sow_class_page_get_focus_widget (SowGamePage *page)
{
  SowClassPage *self = SOW_CLASS_PAGE (page);
  GtkWidget *finder = sow_class_controls_get_finder (self->controls);

  return gtk_widget_get_visible (finder) ? finder : GTK_WIDGET (self->stage);
}

static void
sow_class_page_dispose (GObject *object)
{
  g_clear_object (&SOW_CLASS_PAGE (object)->game);

  G_OBJECT_CLASS (sow_class_page_parent_class)->dispose (object);
}

static void
sow_class_page_class_init (SowClassPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SowGamePageClass *page_class = SOW_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_class_page_dispose;
  page_class->game = &sow_class_info;
  page_class->setup_dialog_type = SOW_TYPE_CLASS_SETUP;
  page_class->get_default_setup = sow_class_page_get_default_setup;
  page_class->show_game = sow_class_page_show_game;
  page_class->get_focus_widget = sow_class_page_get_focus_widget;
  page_class->create_review = sow_class_review_dialog_new;

  g_type_ensure (SOW_TYPE_BREAKPOINT_BIN);
  g_type_ensure (SOW_TYPE_CLASS_BOARD);
  g_type_ensure (SOW_TYPE_CLASS_CONTROLS);
  g_type_ensure (SOW_TYPE_CLASS_STAGE);
  gtk_widget_class_set_css_name (widget_class, "class-page");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/class/sow-class-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SowClassPage, breakpoints);
  gtk_widget_class_bind_template_child (widget_class, SowClassPage, grid);
  gtk_widget_class_bind_template_child (widget_class, SowClassPage, stage);
  gtk_widget_class_bind_template_child (widget_class, SowClassPage, board_window);
  gtk_widget_class_bind_template_child (widget_class, SowClassPage, board);
  gtk_widget_class_bind_template_child (widget_class, SowClassPage, controls);
}

static void
sow_class_page_init (SowClassPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sow_class_controls_attach (self->controls, self->breakpoints, self->board);

  /* A pupil may have been renamed while another page was shown. */
  g_signal_connect (self, "map", G_CALLBACK (queue_board), NULL);
}
