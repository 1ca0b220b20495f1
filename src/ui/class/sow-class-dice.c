/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-dice.h"

#include <glib/gi18n.h>

#include "pig/class/sow-class-info.h"
#include "ui/common/fitted/sow-fitted-label.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/dice/sow-dice-art.h"

/* In dice: from one big die to the next, and the room for a small roll's total. */
#define BIG_PITCH 1.25
#define TOTAL_WIDTH 1.25f

/* In pixels. */
#define MIN_SMALL_SIZE 18
#define MAX_SMALL_SIZE 72

struct _SowClassDice
{
  GtkWidget parent_instance;

  SowClassGame *game;
  gboolean whole_round;
};

enum
{
  PROP_WHOLE_ROUND = 1,
};

G_DEFINE_FINAL_TYPE (SowClassDice, sow_class_dice, GTK_TYPE_WIDGET)

static const SowPigVariant *
get_dice (SowClassDice *self)
{
  return sow_class_game_get_state (self->game)->rules.dice;
}

/* The rolls of the round on show. */
static const SowClassRoll *
get_rolls (SowClassDice *self, guint *n_rolls)
{
  guint n_all;
  const SowClassRoll *all = sow_class_game_get_rolls (self->game, &n_all);

  *n_rolls = sow_class_game_get_state (self->game)->rolls;
  return all + n_all - *n_rolls;
}

/* Before the first roll, when @roll is NULL, the dice show their best side. */
static SowDie
get_resting_die (SowClassDice *self, const SowClassRoll *roll, guint index)
{
  const SowPigVariant *dice = get_dice (self);

  return (SowDie){
    .variant = dice,
    .face = roll != NULL ? roll->faces[index] : dice->n_faces,
    .fatal = roll != NULL && sow_pig_variant_score (dice, roll->faces) >= SOW_PIG_BUST,
    .progress = 1,
  };
}

static void
draw_big_dice (SowClassDice *self, GtkSnapshot *snapshot, float width, float height)
{
  guint n_dice = get_dice (self)->n_dice, n_rolls;
  const SowClassRoll *rolls = sow_class_game_get_rolls (self->game, &n_rolls);
  /* The corners of other dice reach further than a cube's. */
  double reach = get_dice (self)->n_faces == SOW_PIG_USUAL_DIE.n_faces ? 1.2 : 1.4;
  double size = MIN (width / (BIG_PITCH * n_dice + 0.15), height / reach);
  gboolean in_air = sow_class_game_is_rolling (self->game) && sow_widget_may_animate (self);
  /* A die in the air may pass over what lies around it. */
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-size / 2, -size / 2, width + size, height + size));

  cairo_translate (cr, (width - BIG_PITCH * size * (n_dice - 1)) / 2, height / 2);
  for (guint i = 0; i < n_dice; i++)
    {
      SowDie die = get_resting_die (self, n_rolls > 0 ? &rolls[n_rolls - 1] : NULL, i);
      /* The first of two dice lands early, so that the class has time to fear the second. */
      double progress = sow_class_game_get_progress (self->game) * (i + 1 < n_dice ? 1.5 : 1);

      if (in_air)
        die = (SowDie){ die.variant, sow_class_game_get_last_move (self->game)->faces[i], FALSE,
                        MIN (progress, 1), 2 * n_rolls + i };

      sow_die_draw (&die, cr, size);
      cairo_translate (cr, BIG_PITCH * size, 0);
    }

  cairo_destroy (cr);
}

static void
draw_small_roll (SowClassDice *self, GtkSnapshot *snapshot, const SowClassRoll *roll, float size)
{
  guint n_dice = get_dice (self)->n_dice;
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, n_dice * size, size));

  cairo_translate (cr, size / 2, size / 2);
  for (guint i = 0; i < n_dice; i++)
    {
      SowDie die = get_resting_die (self, roll, i);

      sow_die_draw_flat (&die, cr, 0.92 * size);
      cairo_translate (cr, size, 0);
    }

  cairo_destroy (cr);
}

/* A very long round leaves out its first rolls, and keeps the latest in view. */
static void
draw_round (SowClassDice *self, GtkSnapshot *snapshot, float width, float height)
{
  guint n_dice = get_dice (self)->n_dice, n_rolls;
  const SowClassRoll *rolls = get_rolls (self, &n_rolls);
  float pitch = n_dice + TOTAL_WIDTH;
  float size =
      MIN (CLAMP (width / pitch / MAX (n_rolls, 1), MIN_SMALL_SIZE, MAX_SMALL_SIZE), height);
  guint n_shown = MIN (n_rolls, (guint) (width / (pitch * size) + 0.01f));
  int total = 0;

  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((width - n_shown * pitch * size) / 2, (height - size) / 2));
  for (guint i = 0; i < n_rolls; i++)
    {
      int outcome = sow_pig_variant_score (get_dice (self), rolls[i].faces);
      g_autofree char *text = NULL;

      total = outcome < SOW_PIG_BUST ? total + outcome : 0;
      if (i < n_rolls - n_shown)
        continue;

      text = g_strdup_printf ("%d", total);
      draw_small_roll (self, snapshot, &rolls[i], size);
      sow_snapshot_fitted_text (
          snapshot, GTK_WIDGET (self), text,
          &GRAPHENE_RECT_INIT ((n_dice + 0.08f) * size, 0.14f * size, size, 0.72f * size), 0);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (pitch * size, 0));
    }
}

static void
update (SowClassDice *self)
{
  guint n_rolls;
  const SowClassRoll *rolls = get_rolls (self, &n_rolls);
  g_autoptr (GString) faces = g_string_new (NULL);
  g_autofree char *label = NULL;

  for (guint i = self->whole_round ? 0 : MAX (n_rolls, 1) - 1; i < n_rolls; i++)
    {
      g_autofree char *text = sow_class_roll_to_text (&rolls[i], get_dice (self));

      g_string_append_printf (faces, "%s%s", faces->len > 0 ? ", " : "", text);
    }

  label = g_strdup_printf (self->whole_round ? _ ("Rolls of the round: %s") : _ ("Last roll: %s"),
                           faces->str);
  sow_set_accessible_label (self, n_rolls > 0 ? label : _ ("Nothing has been rolled yet"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sow_class_dice_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SowClassDice *self = SOW_CLASS_DICE (widget);
  float width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);

  if (self->game == NULL || width == 0 || height == 0)
    return;

  if (self->whole_round)
    draw_round (self, snapshot, width, height);
  else
    draw_big_dice (self, snapshot, width, height);
}

static void
sow_class_dice_dispose (GObject *object)
{
  g_clear_object (&SOW_CLASS_DICE (object)->game);

  G_OBJECT_CLASS (sow_class_dice_parent_class)->dispose (object);
}

static void
sow_class_dice_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  SOW_CLASS_DICE (object)->whole_round = g_value_get_boolean (value);
}

static void
sow_class_dice_class_init (SowClassDiceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = sow_class_dice_dispose;
  object_class->set_property = sow_class_dice_set_property;
  GTK_WIDGET_CLASS (klass)->snapshot = sow_class_dice_snapshot;

  g_object_class_install_property (
      object_class, PROP_WHOLE_ROUND,
      g_param_spec_boolean ("whole-round", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sow_class_dice_init (SowClassDice *self)
{
}

void
sow_class_dice_set_game (SowClassDice *self, SowClassGame *game)
{
  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "notify::busy", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (!self->whole_round)
    g_signal_connect_object (game, "notify::progress", G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
  update (self);
}
