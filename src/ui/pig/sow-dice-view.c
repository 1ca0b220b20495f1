/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-dice-view.h"

#include <glib/gi18n.h>

#include "ui/common/sow-notify.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/dice/sow-dice-art.h"
#include "ui/pig/sow-pig-turn.h"

#define MAX_DIE_SIZE 240
#define MIN_SMALL_DIE_SIZE 16

struct _SowDiceView
{
  GtkDrawingArea parent_instance;

  SowPigGame *game;
  gboolean whole_turn;
};

enum
{
  PROP_WHOLE_TURN = 1,
};

G_DEFINE_FINAL_TYPE (SowDiceView, sow_dice_view, GTK_TYPE_DRAWING_AREA)

static const SowPigVariant *
get_variant (SowDiceView *self)
{
  return sow_pig_game_get_settings (self->game)->variant;
}

/* Before the first roll the dice show their best side. */
static guint
get_first_face (const SowPigVariant *variant)
{
  guint face = variant->n_faces;

  while (sow_pig_die_loses (sow_pig_variant_get_die (variant), face))
    face--;

  return face;
}

static SowDie
get_resting_die (SowDiceView *self, const SowPigLogEntry *roll, guint index)
{
  return (SowDie){
    .variant = get_variant (self),
    .face = roll != NULL ? roll->faces[index] : get_first_face (get_variant (self)),
    .fatal = roll != NULL && roll->kind != SOW_PIG_LOG_ENTRY_ROLL,
    .progress = 1,
  };
}

/* The rolls of the latest turn, without the hold that may have ended it. */
static const SowPigLogEntry *
get_rolls (SowDiceView *self, guint *n_rolls)
{
  const SowPigLogEntry *entries = sow_pig_game_get_latest_turn (self->game, n_rolls);

  if (*n_rolls > 0 && entries[*n_rolls - 1].n_faces == 0)
    (*n_rolls)--;

  return entries;
}

static gboolean
get_roll_in_air (SowDiceView *self, SowPigMove *move, guint *number)
{
  SowRecord *record = sow_game_get_record (SOW_GAME (self->game));

  *number = sow_record_get_n_events (record);
  return sow_pig_game_get_rolling (self->game) && sow_widget_may_animate (self) &&
         sow_pig_move_read (move, sow_record_get_event (record, *number - 1), get_variant (self),
                            NULL);
}

static void
draw_big_dice (SowDiceView *self, cairo_t *cr, int width, int height)
{
  guint n_dice = get_variant (self)->n_dice, n_rolls, number;
  const SowPigLogEntry *rolls = get_rolls (self, &n_rolls);
  double size = MIN (MIN (width / (1.25 * n_dice + 0.45), height / 1.6), MAX_DIE_SIZE);
  SowPigMove move;
  gboolean in_air = get_roll_in_air (self, &move, &number);

  cairo_translate (cr, width / 2.0 - 0.625 * size * (n_dice - 1), height / 2.0);
  for (guint i = 0; i < n_dice; i++)
    {
      SowDie die = get_resting_die (self, n_rolls > 0 ? &rolls[n_rolls - 1] : NULL, i);

      if (in_air)
        die = (SowDie){ die.variant, move.faces[i], FALSE, sow_pig_game_get_progress (self->game),
                        number + i };

      sow_die_draw (&die, cr, size);
      cairo_translate (cr, 1.25 * size, 0);
    }
}

static void
draw_turn (SowDiceView *self, cairo_t *cr, int width, int height)
{
  guint n_dice = get_variant (self)->n_dice, n_rolls;
  const SowPigLogEntry *rolls = get_rolls (self, &n_rolls);
  double pitch = n_dice == 1 ? 1.2 : 2.55;
  double size = MIN (MAX (width / (pitch * MAX (n_rolls, 1)), MIN_SMALL_DIE_SIZE), height);
  double length = pitch * size * n_rolls;

  /* A very long turn runs off to the left, and keeps its latest rolls in view. */
  cairo_translate (cr, MIN ((width - length) / 2, width - length) + pitch * size / 2, height / 2.0);
  for (guint roll = 0; roll < n_rolls; roll++)
    for (guint i = 0; i < n_dice; i++)
      {
        SowDie die = get_resting_die (self, &rolls[roll], i);

        cairo_save (cr);
        cairo_translate (cr, size * (pitch * roll + 1.08 * (i - (n_dice - 1) / 2.0)), 0);
        sow_die_draw_flat (&die, cr, size);
        cairo_restore (cr);
      }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SowDiceView *self = SOW_DICE_VIEW (area);

  if (self->game == NULL || width == 0 || height == 0)
    return;

  if (self->whole_turn)
    draw_turn (self, cr, width, height);
  else
    draw_big_dice (self, cr, width, height);
}

static void
update (SowDiceView *self)
{
  guint n_rolls;
  const SowPigLogEntry *rolls = get_rolls (self, &n_rolls);
  guint first = self->whole_turn ? 0 : MAX (n_rolls, 1) - 1;
  g_autofree char *faces = sow_pig_list_faces (rolls + first, n_rolls - first, get_variant (self));
  g_autofree char *label =
      g_strdup_printf (self->whole_turn ? _ ("Rolls of the turn: %s") : _ ("Last roll: %s"), faces);

  sow_set_accessible_label (self, n_rolls > 0 ? label : _ ("Nothing has been rolled yet"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sow_dice_view_dispose (GObject *object)
{
  g_clear_object (&SOW_DICE_VIEW (object)->game);

  G_OBJECT_CLASS (sow_dice_view_parent_class)->dispose (object);
}

static void
sow_dice_view_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  SOW_DICE_VIEW (object)->whole_turn = g_value_get_boolean (value);
}

static void
sow_dice_view_class_init (SowDiceViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = sow_dice_view_dispose;
  object_class->set_property = sow_dice_view_set_property;

  g_object_class_install_property (
      object_class, PROP_WHOLE_TURN,
      g_param_spec_boolean ("whole-turn", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sow_dice_view_init (SowDiceView *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
sow_dice_view_set_game (SowDiceView *self, SowPigGame *game)
{
  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "played", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (!self->whole_turn)
    g_signal_connect_object (game, "notify::progress", G_CALLBACK (gtk_widget_queue_draw), self,
                             G_CONNECT_SWAPPED);
  update (self);
}
