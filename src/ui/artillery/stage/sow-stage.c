/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/stage/sow-stage.h"

#include <math.h>

#include "ui/artillery/actors/sow-mine-actor.h"
#include "ui/artillery/actors/sow-path-actor.h"
#include "ui/artillery/actors/sow-vane-actor.h"
#include "ui/artillery/drawing/sow-scenery.h"
#include "ui/artillery/stage/sow-anchor.h"
#include "ui/common/sow-widgets.h"

/* The scenery is this much taller than the view, so that a shake uncovers no edge. */
#define SHAKE_PIXELS 8
#define SHAKE_SECONDS 0.3
/* A shake repaints everything, so it lets the frame that digs the crater go by. */
#define SHAKE_DELAY 0.03
#define WHEEL_STEP 5
/* A press becomes a drag after so many pixels. It reaches the highest velocity at this share of the
 * field's width from the muzzle. */
#define DRAG_THRESHOLD 6
#define DRAG_REACH 0.45
#define GUIDE_DOTS 24

/* A wide window gives up this much empty sky, so that the field fills it. Where the ground never
 * changes, more of the sky is sure to stay empty. */
#define SPARE_SKY 108
#define SPARE_SKY_OVER_FIRM_GROUND 270

typedef struct
{
  const SowPosition *position;
  SowField field;
  double spare_sky;
  SowCamera camera;
  SowImageCache *images;

  /* The children are the scenery, then actors and anchored widgets by layer. */
  GtkWidget *scenery;
  GHashTable *anchors;
  SowTankActor *tanks[SOW_MAX_TANKS];
  /* The dots from the tank to the pointer, during a drag. */
  SowPathActor *guide;
  int colors[SOW_MAX_TANKS];

  gboolean dragging;
  double shake_left;
} SowStagePrivate;

enum
{
  SIGNAL_AIMED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_TYPE_WITH_PRIVATE (SowStage, sow_stage, GTK_TYPE_WIDGET)

static void
clear_scene (SowStage *self)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  GtkWidget *child;

  g_hash_table_remove_all (priv->anchors);
  while ((child = gtk_widget_get_last_child (GTK_WIDGET (self))) != priv->scenery)
    gtk_widget_unparent (child);
}

static SowLayer
get_layer (SowStage *self, GtkWidget *child)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  const SowAnchor *anchor = g_hash_table_lookup (priv->anchors, child);

  return anchor != NULL ? anchor->layer : SOW_ACTOR_GET_CLASS (child)->layer;
}

static void
insert_child (SowStage *self, GtkWidget *child)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  GtkWidget *next = gtk_widget_get_next_sibling (priv->scenery);

  while (next != NULL && get_layer (self, next) <= get_layer (self, child))
    next = gtk_widget_get_next_sibling (next);

  gtk_widget_set_can_target (child, FALSE);
  gtk_widget_insert_before (child, GTK_WIDGET (self), next);
}

static void
aim_at (SowStage *self, SowPoint point)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  const SowTank *tank = &priv->position->tanks[priv->position->seat];
  SowPoint pivot = sow_tank_get_pivot (tank);
  double ahead = (point.x - pivot.x) * tank->facing;
  double above = point.y < pivot.y ? pivot.y - point.y : 0;
  double reach = (hypot (ahead, above) - tank->size) / (DRAG_REACH * priv->field.width);
  double angle = round (atan2 (above, ahead) * 180 / G_PI);
  SowPoint dots[GUIDE_DOTS];

  g_signal_emit (self, signals[SIGNAL_AIMED], 0, angle, reach * priv->field.max_velocity);

  /* There is no guide unless the muzzle has followed, which it does not out of turn. */
  for (int i = 0; i < GUIDE_DOTS; i++)
    dots[i] = sow_point_between (pivot, point, (i + 1.0) / GUIDE_DOTS);
  sow_path_actor_set (priv->guide, dots, tank->aim.angle == angle ? GUIDE_DOTS : 0, 1,
                      priv->colors[priv->position->seat]);
}

static void
on_drag_begun (SowStage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_dragged (SowStage *self, double dx, double dy, GtkGestureDrag *gesture)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  SowPoint start;

  priv->dragging |= hypot (dx, dy) >= DRAG_THRESHOLD;
  if (priv->position != NULL && priv->dragging &&
      gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y))
    aim_at (self, sow_camera_to_world (&priv->camera, (SowPoint){ start.x + dx, start.y + dy }));
}

static void
on_drag_ended (SowStage *self)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);

  priv->dragging = FALSE;
  if (priv->position != NULL)
    sow_path_actor_set (priv->guide, NULL, 0, 1, 0);
}

static gboolean
on_scrolled (SowStage *self, double dx, double dy)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  SowAim aim;

  if (priv->position == NULL)
    return GDK_EVENT_PROPAGATE;

  aim = priv->position->tanks[priv->position->seat].aim;
  g_signal_emit (self, signals[SIGNAL_AIMED], 0, aim.angle, aim.velocity - dy * WHEEL_STEP);

  return GDK_EVENT_STOP;
}

static void
sow_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SowStage *self = SOW_STAGE (widget);
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  GdkRectangle view = { 0, 0, width, height };
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (GdkRectangle));
  SowCamera before = priv->camera;
  gboolean moved;

  priv->camera = sow_camera_fit (&priv->field, priv->spare_sky, width, height);
  moved = before.zoom != priv->camera.zoom || before.origin.x != priv->camera.origin.x ||
          before.origin.y != priv->camera.origin.y || before.magnify != priv->camera.magnify;
  sow_image_cache_set_resolution (priv->images, priv->camera.zoom * priv->camera.magnify,
                                  gtk_widget_get_scale_factor (widget));

  if (moved)
    sow_scenery_set_camera (SOW_SCENERY (priv->scenery), &priv->camera);
  gtk_widget_measure (priv->scenery, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (priv->scenery, &(GdkRectangle){ 0, 0, width, height + SHAKE_PIXELS },
                            -1);

  for (GtkWidget *child = gtk_widget_get_next_sibling (priv->scenery); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (moved)
        gtk_widget_queue_draw (child);

      if (SOW_IS_ACTOR (child))
        sow_actor_allocate (SOW_ACTOR (child), &view);
      else if (gtk_widget_should_layout (child))
        sow_anchor_allocate (g_hash_table_lookup (priv->anchors, child), child, &priv->camera,
                             &view, taken);
    }
}

static void
sow_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (SOW_STAGE (widget));
  double strength = MIN (priv->shake_left / SHAKE_SECONDS, 1);

  /* The shake moves by whole pixels, so that the picture is copied and need not be filtered. */
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (0, -round (SHAKE_PIXELS * strength *
                                                           fabs (sin (strength * 4 * G_PI)))));

  GTK_WIDGET_CLASS (sow_stage_parent_class)->snapshot (widget, snapshot);
}

static void
sow_stage_dispose (GObject *object)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (SOW_STAGE (object));

  clear_scene (SOW_STAGE (object));
  g_clear_pointer (&priv->scenery, gtk_widget_unparent);
  priv->position = NULL;

  G_OBJECT_CLASS (sow_stage_parent_class)->dispose (object);
}

static void
sow_stage_finalize (GObject *object)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (SOW_STAGE (object));

  g_hash_table_unref (priv->anchors);
  sow_image_cache_free (priv->images);

  G_OBJECT_CLASS (sow_stage_parent_class)->finalize (object);
}

static void
sow_stage_class_init (SowStageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sow_stage_dispose;
  object_class->finalize = sow_stage_finalize;

  widget_class->size_allocate = sow_stage_size_allocate;
  widget_class->snapshot = sow_stage_snapshot;

  signals[SIGNAL_AIMED] =
      g_signal_new ("aimed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sow_stage_init (SowStage *self)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  priv->field = (SowField) SOW_STANDARD_FIELD;
  priv->camera = (SowCamera){ .zoom = 1, .magnify = 1 };
  priv->images = sow_image_cache_new ();
  priv->anchors = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  priv->scenery = sow_scenery_new ();
  gtk_widget_set_parent (priv->scenery, GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begun), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_ended), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scrolled), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}

void
sow_stage_set_scene (SowStage *self,
                     const SowPosition *position,
                     GListModel *players,
                     SowWorld *world)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  GListModel *sprites = world != NULL ? sow_world_get_sprites (world) : NULL;

  g_return_if_fail (SOW_IS_STAGE (self));

  clear_scene (self);
  priv->position = position;
  priv->field = position->settings.field;
  priv->spare_sky =
      sow_position_get_rules (position)->blast_damage ? SPARE_SKY : SPARE_SKY_OVER_FIRM_GROUND;
  priv->shake_left = 0;
  sow_scenery_reset (SOW_SCENERY (priv->scenery), position,
                     world != NULL ? sow_world_get_original_ground (world) : &position->terrain);

  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      priv->colors[seat] = sow_player_get_color (player);
      priv->tanks[seat] =
          sow_stage_add (self, sow_tank_actor_new (position, seat, player, sprites));
    }

  priv->guide = sow_stage_add (self, sow_path_actor_new (0.5));
  sow_stage_add (self, sow_mine_actor_new (position, players));
  if (position->settings.wind != SOW_WIND_NONE)
    sow_stage_add (self, sow_vane_actor_new (position));

  sow_stage_update (self, 0);
}

gpointer
sow_stage_add (SowStage *self, SowActor *actor)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);

  sow_actor_enter (actor, &priv->camera, priv->images);
  insert_child (self, GTK_WIDGET (actor));

  return actor;
}

gpointer
sow_stage_add_overlay (SowStage *self, GtkWidget *widget, SowLayer layer, double yalign)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  SowAnchor anchor = { .layer = layer, .yalign = yalign };

  g_hash_table_insert (priv->anchors, widget, g_memdup2 (&anchor, sizeof anchor));
  insert_child (self, widget);

  return widget;
}

GtkLabel *
sow_stage_add_figure (SowStage *self, const char *css_class, double yalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, NULL);

  gtk_widget_add_css_class (label, css_class);

  return sow_stage_add_overlay (self, label, SOW_LAYER_FIGURES, yalign);
}

void
sow_stage_move_overlay (SowStage *self, gpointer widget, SowPoint place, double max_width)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  SowAnchor *anchor = g_hash_table_lookup (priv->anchors, widget);

  g_return_if_fail (anchor != NULL);

  if (anchor->place.x != place.x || anchor->place.y != place.y || anchor->max_width != max_width)
    gtk_widget_queue_allocate (GTK_WIDGET (self));

  anchor->place = place;
  anchor->max_width = max_width;
}

void
sow_stage_raise_overlay (SowStage *self, gpointer widget, double rise)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  SowAnchor *anchor = g_hash_table_lookup (priv->anchors, widget);

  g_return_if_fail (anchor != NULL);

  if (anchor->rise != rise)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  anchor->rise = rise;
}

void
sow_stage_update (SowStage *self, double seconds)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);
  GtkWidget *next;

  g_return_if_fail (priv->position != NULL);

  sow_scenery_reshape (SOW_SCENERY (priv->scenery), &priv->position->terrain);

  for (GtkWidget *child = gtk_widget_get_next_sibling (priv->scenery); child != NULL; child = next)
    {
      SowActorClass *actor_class = SOW_IS_ACTOR (child) ? SOW_ACTOR_GET_CLASS (child) : NULL;

      next = gtk_widget_get_next_sibling (child);
      if (actor_class != NULL && actor_class->update != NULL &&
          !actor_class->update (SOW_ACTOR (child), seconds))
        gtk_widget_unparent (child);
    }

  if (priv->shake_left > 0)
    {
      priv->shake_left = MAX (priv->shake_left - seconds, 0);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

void
sow_stage_shake (SowStage *self)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);

  if (sow_widget_may_animate (self))
    priv->shake_left = SHAKE_DELAY + SHAKE_SECONDS;
}

void
sow_stage_scorch (SowStage *self, SowPoint place, double radius)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);

  sow_scenery_scorch (SOW_SCENERY (priv->scenery), place, radius);
}

SowTankActor *
sow_stage_get_tank (SowStage *self, guint seat)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);

  return priv->tanks[seat];
}

const SowCamera *
sow_stage_get_camera (SowStage *self)
{
  SowStagePrivate *priv = sow_stage_get_instance_private (self);

  return &priv->camera;
}
