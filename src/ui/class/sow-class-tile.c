/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-tile.h"

#include <glib/gi18n.h>

#include "ui/common/fitted/sow-fitted-label.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"

/* In pixels: from this height the score has a line of its own, and from this width a tile of one
 * line has room for its figure. */
#define TWO_LINE_HEIGHT 44
#define FIGURE_WIDTH 100

typedef enum
{
  POSE_STANDING,
  POSE_SEATED,
  POSE_CAUGHT,
  POSE_WINNER,
} Pose;

/* Each figure is drawn in a square of 10: its head, and lines of up to four points that end early
 * at an x of 0. */
static const struct
{
  const char *css_class;
  float head[2];
  float lines[4][4][2];
} poses[] = {
  /* clang-format off */
  [POSE_STANDING] = { "upright", { 5, 1.4f }, {
    { { 5, 3.4f }, { 5, 6.1f } },
    { { 3.9f, 9.5f }, { 5, 6.1f }, { 6.1f, 9.5f } },
    { { 3, 6 }, { 4.6f, 3.5f }, { 5.4f, 3.5f }, { 7, 6 } } } },
  [POSE_SEATED] = { "seated", { 4.3f, 2.8f }, {
    { { 4.2f, 4.8f }, { 4.2f, 6.9f }, { 7, 6.9f }, { 7, 9.5f } },
    { { 2.5f, 4.6f }, { 2.5f, 9.5f } },
    { { 2.5f, 8.3f }, { 5.4f, 8.3f }, { 5.4f, 9.5f } } } },
  [POSE_CAUGHT] = { "caught", { 2.4f, 6.2f }, {
    { { 3.6f, 8 }, { 5.6f, 9.3f }, { 7, 7.2f }, { 8.4f, 9.4f } },
    { { 3.6f, 8 }, { 2.6f, 9.5f } },
    { { 5.2f, 1.8f }, { 7.8f, 4.4f } },
    { { 7.8f, 1.8f }, { 5.2f, 4.4f } } } },
  [POSE_WINNER] = { "winner", { 5, 1.9f }, {
    { { 5, 3.9f }, { 5, 6.4f } },
    { { 3.4f, 9.5f }, { 5, 6.4f }, { 6.6f, 9.5f } },
    { { 1.9f, 1.4f }, { 4, 4.1f }, { 6, 4.1f }, { 8.1f, 1.4f } } } },
  /* clang-format on */
};

struct _SowClassTile
{
  GtkButton parent_instance;

  char *name;
  char *score;
  /* What the round has brought, such as "+12". */
  char *gain;
  Pose pose;
  gboolean is_strategy;
};

G_DEFINE_FINAL_TYPE (SowClassTile, sow_class_tile, GTK_TYPE_BUTTON)

/* A strategy has a robot's square head. */
static void
draw_figure (SowClassTile *self, GtkSnapshot *snapshot, float x, float y, float size)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (x, y, size, size * 1.1f));
  const float *head = poses[self->pose].head;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 10, size / 10);

  if (self->is_strategy)
    cairo_rectangle (cr, head[0] - 1.4, head[1] - 1.1, 2.8, 2.2);
  else
    cairo_arc (cr, head[0], head[1], 1.25, 0, 2 * G_PI);
  cairo_fill (cr);

  for (guint line = 0; line < G_N_ELEMENTS (poses->lines); line++)
    {
      const float (*points)[2] = poses[self->pose].lines[line];

      cairo_new_sub_path (cr);
      for (guint i = 0; i < G_N_ELEMENTS (*poses->lines) && points[i][0] > 0; i++)
        cairo_line_to (cr, points[i][0], points[i][1]);
    }

  cairo_set_line_width (cr, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
draw_two_lines (SowClassTile *self, GtkSnapshot *snapshot, float width, float height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float unit = MIN (height, 0.45f * width), top = (height - unit) / 2;
  float left = 0.66f * unit, room = width - left - 0.12f * unit;
  graphene_rect_t lower = GRAPHENE_RECT_INIT (left, top + 0.53f * unit, room, 0.4f * unit);

  draw_figure (self, snapshot, 0, top + 0.15f * unit, 0.68f * unit);
  sow_snapshot_fitted_text (snapshot, widget, self->name,
                            &GRAPHENE_RECT_INIT (left, top + 0.08f * unit, room, 0.46f * unit), 0);
  sow_snapshot_fitted_text (snapshot, widget, self->score, &lower, 0);
  sow_snapshot_fitted_text (snapshot, widget, self->gain, &lower, 1);
}

/* Without room for a figure, the style sheet tells the poses apart by more than colour. */
static void
draw_one_line (SowClassTile *self, GtkSnapshot *snapshot, float width, float height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float line = MIN (0.8f * height, 0.22f * width), top = (height - line) / 2;
  float left = width >= FIGURE_WIDTH ? line + 2 : 3;
  graphene_rect_t box = GRAPHENE_RECT_INIT (left, top, width - left - 3, line);

  if (width >= FIGURE_WIDTH)
    draw_figure (self, snapshot, 1, top, line);
  box.size.width -= sow_snapshot_fitted_text (snapshot, widget, self->score, &box, 1) + 2;
  sow_snapshot_fitted_text (snapshot, widget, self->name, &box, 0);
}

static void
sow_class_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);

  if (height >= TWO_LINE_HEIGHT)
    draw_two_lines (SOW_CLASS_TILE (widget), snapshot, width, height);
  else
    draw_one_line (SOW_CLASS_TILE (widget), snapshot, width, height);
}

static void
sow_class_tile_finalize (GObject *object)
{
  SowClassTile *self = SOW_CLASS_TILE (object);

  g_free (self->name);
  g_free (self->score);
  g_free (self->gain);

  G_OBJECT_CLASS (sow_class_tile_parent_class)->finalize (object);
}

static void
sow_class_tile_class_init (SowClassTileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sow_class_tile_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sow_class_tile_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "class-tile");
}

static void
sow_class_tile_init (SowClassTile *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

static Pose
get_pose (const SowClassState *state, guint seat)
{
  if (sow_class_state_is_over (state) && sow_class_state_get_place (state, seat) == 1)
    return POSE_WINNER;
  if (state->seats[seat].sat_after > 0)
    return POSE_SEATED;

  return state->failure != 0 ? POSE_CAUGHT : POSE_STANDING;
}

static char *
describe (Pose pose, int score)
{
  switch (pose)
    {
    case POSE_STANDING:
      return g_strdup_printf (_ ("Standing. Score: %d"), score);
    case POSE_SEATED:
      return g_strdup_printf (_ ("Seated. Score: %d"), score);
    case POSE_CAUGHT:
      return g_strdup_printf (_ ("Caught standing. Score: %d"), score);
    default:
      return g_strdup_printf (_ ("Winner. Score: %d"), score);
    }
}

/* Most tiles are as they were after a move, and are not drawn again. */
static gboolean
replace_text (char **text, char *replacement)
{
  g_autofree char *before = *text;

  *text = replacement;
  return g_strcmp0 (before, replacement) != 0;
}

void
sow_class_tile_update (SowClassTile *self, SowClassGame *game, guint seat)
{
  const SowClassState *state = sow_class_game_get_state (game);
  SowPlayer *player = sow_game_get_player (SOW_GAME (game), seat);
  int score = state->seats[seat].score, gain = state->seats[seat].gain;
  gboolean is_strategy = sow_game_is_computer (SOW_GAME (game), seat);
  Pose pose = get_pose (state, seat);
  gboolean changed = pose != self->pose || is_strategy != self->is_strategy;
  g_autofree char *description = describe (pose, score);
  const char *tooltip;

  self->pose = pose;
  self->is_strategy = is_strategy;
  changed |= replace_text (&self->name, g_strdup (sow_player_get_name (player)));
  changed |= replace_text (&self->score, g_strdup_printf ("%d", score));
  changed |= replace_text (&self->gain, gain != 0 ? g_strdup_printf ("%+d", gain) : g_strdup (""));

  /* Setting even the same tooltip makes GTK ask the display where the pointer is. */
  tooltip = state->n_players > SOW_CLASS_CROWD ? self->name : NULL;
  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (GTK_WIDGET (self))) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  if (!changed)
    return;

  for (Pose other = 0; other < G_N_ELEMENTS (poses); other++)
    sow_widget_toggle_class (self, poses[other].css_class, other == pose);
  sow_set_accessible_label (self, self->name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
