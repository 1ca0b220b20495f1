/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/artillery/actors/sow-mine-actor.h"

#define MINE_SIZE 48

typedef struct
{
  SowPoint place;
  int color;
} Mine;

struct _SowMineActor
{
  SowActor parent_instance;

  const SowPosition *position;
  int colors[SOW_MAX_TANKS];

  /* What is shown. */
  Mine mines[SOW_MAX_MINES];
  guint n_mines;
};

G_DEFINE_FINAL_TYPE (SowMineActor, sow_mine_actor, SOW_TYPE_ACTOR)

static gboolean
sow_mine_actor_update (SowActor *actor, double seconds)
{
  SowMineActor *self = SOW_MINE_ACTOR (actor);
  const SowPosition *position = self->position;
  gboolean changed = self->n_mines != position->n_mines;
  graphene_rect_t bounds = { 0 };

  self->n_mines = position->n_mines;
  for (guint i = 0; i < self->n_mines; i++)
    {
      const SowMine *mine = &position->mines[i];
      SowPoint place = { mine->x, sow_terrain_get_y (&position->terrain, mine->x) };

      changed |= place.x != self->mines[i].place.x || place.y != self->mines[i].place.y;
      self->mines[i] = (Mine){ place, self->colors[mine->seat] };

      if (i == 0)
        bounds = sow_bounds_around (place, 0);
      sow_bounds_include (&bounds, place, 0);
    }

  if (changed)
    sow_actor_redraw (actor, &bounds, self->n_mines > 0 ? MINE_SIZE : 0);

  return TRUE;
}

static void
sow_mine_actor_draw (SowActor *actor, cairo_t *cr, SowImageCache *images)
{
  SowMineActor *self = SOW_MINE_ACTOR (actor);

  for (guint i = 0; i < self->n_mines; i++)
    {
      cairo_save (cr);
      sow_actor_move_to (actor, cr, self->mines[i].place);
      cairo_translate (cr, 0, 5 - MINE_SIZE / 2.0);
      sow_image_cache_paint (images, cr, "sprites/laid-mine", self->mines[i].color, MINE_SIZE,
                             MINE_SIZE, 1);
      cairo_restore (cr);
    }
}

static void
sow_mine_actor_class_init (SowMineActorClass *klass)
{
  SowActorClass *actor_class = SOW_ACTOR_CLASS (klass);

  actor_class->layer = SOW_LAYER_TANKS;
  actor_class->update = sow_mine_actor_update;
  actor_class->draw = sow_mine_actor_draw;
}

static void
sow_mine_actor_init (SowMineActor *self)
{
}

SowActor *
sow_mine_actor_new (const SowPosition *position, GListModel *players)
{
  SowMineActor *self = g_object_new (SOW_TYPE_MINE_ACTOR, NULL);

  self->position = position;
  for (guint seat = 0; seat < position->n_tanks; seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      self->colors[seat] = sow_player_get_color (player);
    }

  return SOW_ACTOR (self);
}
