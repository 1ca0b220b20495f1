/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "pig/game/sow-pig-seat.h"

struct _SowPigSeat
{
  GObject parent_instance;

  SowPlayer *player;
  guint index;
  int score;
  int at_risk;
  gboolean active;
  gboolean winner;
};

enum
{
  PROP_PLAYER = 1,
  PROP_SCORE,
  PROP_AT_RISK,
  PROP_ACTIVE,
  PROP_WINNER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowPigSeat, sow_pig_seat, G_TYPE_OBJECT)

static void
change (SowPigSeat *self, int *field, int value, guint prop_id)
{
  if (*field == value)
    return;

  *field = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[prop_id]);
}

static void
sow_pig_seat_finalize (GObject *object)
{
  g_clear_object (&SOW_PIG_SEAT (object)->player);

  G_OBJECT_CLASS (sow_pig_seat_parent_class)->finalize (object);
}

static void
sow_pig_seat_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowPigSeat *self = SOW_PIG_SEAT (object);

  switch (prop_id)
    {
    case PROP_PLAYER:
      g_value_set_object (value, self->player);
      break;
    case PROP_SCORE:
      g_value_set_int (value, self->score);
      break;
    case PROP_AT_RISK:
      g_value_set_int (value, self->at_risk);
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, self->active);
      break;
    case PROP_WINNER:
      g_value_set_boolean (value, self->winner);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_pig_seat_class_init (SowPigSeatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = sow_pig_seat_finalize;
  object_class->get_property = sow_pig_seat_get_property;

  properties[PROP_PLAYER] = g_param_spec_object ("player", NULL, NULL, SOW_TYPE_PLAYER, flags);
  properties[PROP_SCORE] = g_param_spec_int ("score", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_AT_RISK] = g_param_spec_int ("at-risk", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, flags);
  properties[PROP_WINNER] = g_param_spec_boolean ("winner", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sow_pig_seat_init (SowPigSeat *self)
{
}

SowPigSeat *
sow_pig_seat_new (SowPlayer *player, guint index)
{
  SowPigSeat *self = g_object_new (SOW_TYPE_PIG_SEAT, NULL);

  self->player = g_object_ref (player);
  self->index = index;

  return self;
}

void
sow_pig_seat_update (SowPigSeat *self, const SowPigState *state)
{
  gboolean current = state->seat == self->index;

  g_object_freeze_notify (G_OBJECT (self));
  change (self, &self->score, state->scores[self->index], PROP_SCORE);
  change (self, &self->at_risk, current ? state->turn_total : 0, PROP_AT_RISK);
  change (self, &self->active, current && !state->over, PROP_ACTIVE);
  change (self, &self->winner, current && state->over, PROP_WINNER);
  g_object_thaw_notify (G_OBJECT (self));
}

SowPlayer *
sow_pig_seat_get_player (SowPigSeat *self)
{
  g_return_val_if_fail (SOW_IS_PIG_SEAT (self), NULL);

  return self->player;
}

int
sow_pig_seat_get_score (SowPigSeat *self)
{
  g_return_val_if_fail (SOW_IS_PIG_SEAT (self), 0);

  return self->score;
}

int
sow_pig_seat_get_at_risk (SowPigSeat *self)
{
  g_return_val_if_fail (SOW_IS_PIG_SEAT (self), 0);

  return self->at_risk;
}

gboolean
sow_pig_seat_get_active (SowPigSeat *self)
{
  g_return_val_if_fail (SOW_IS_PIG_SEAT (self), FALSE);

  return self->active;
}

gboolean
sow_pig_seat_get_winner (SowPigSeat *self)
{
  g_return_val_if_fail (SOW_IS_PIG_SEAT (self), FALSE);

  return self->winner;
}
