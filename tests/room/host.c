/* SPDX-License-Identifier: MIT */

#include "host.h"

#include <math.h>

#include "core/session/sow-game-activity.h"
#include "pig/class/sow-class-game.h"
#include "pig/class/sow-class-roster.h"
#include "pig/game/sow-pig-game.h"

#define SEED G_GUINT64_CONSTANT (7777777777777)

static Host *
host_new (SowGame *game, SowStorage *storage)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (SowActivity) activity = NULL;
  Host *self = g_new (Host, 1);

  self->session = sow_session_new (storage, SOW_SESSION_PLAIN);
  sow_session_set_speed (self->session, INFINITY);
  sow_session_start (self->session, game);
  activity = sow_game_activity_new (self->session);

  self->room = sow_room_new (G_INET_SOCKET_ADDRESS (address), NULL);
  self->url = sow_room_get_url (self->room);
  self->code = sow_room_get_code (self->room);
  sow_room_set_activity (self->room, activity);

  return self;
}

Host *
host_new_pig (const char *players, const char *dice, SowStorage *storage)
{
  g_autoptr (GListStore) list = sow_class_roster_parse (players, NULL);
  SowPigSettings settings = sow_pig_settings_default (sow_pig_variant_get (0));
  g_autoptr (SowPigGame) game = NULL;

  settings.goal = 10;
  game = sow_pig_game_new (&settings, G_LIST_MODEL (list), 0, SEED, NULL);
  g_assert_true (sow_pig_game_load_dice (game, dice, NULL));

  return host_new (SOW_GAME (game), storage);
}

Host *
host_new_class (const char *players, SowStorage *storage)
{
  g_autoptr (GListStore) list = sow_class_roster_parse (players, NULL);
  SowClassRules rules = sow_class_rules_default (0);
  g_autoptr (SowClassGame) game = NULL;

  rules.real_dice = TRUE;
  game = sow_class_game_new (&rules, G_LIST_MODEL (list), SEED, NULL);

  return host_new (SOW_GAME (game), storage);
}

void
host_free (Host *self)
{
  g_object_unref (self->room);
  sow_session_flush (self->session, NULL);
  g_object_unref (self->session);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_free (self);
}

Device *
host_admit (Host *self, const char *name)
{
  return device_new (self->url, self->code, name);
}

void
host_roll (Host *self, guint8 face)
{
  g_assert_true (sow_session_play (self->session, sow_class_move_roll (&face, 1), NULL));
}

guint
host_count_events (Host *self)
{
  return sow_record_get_n_events (sow_session_get_record (self->session));
}

SowGuest *
host_find_guest (Host *self, const char *name)
{
  GListModel *guests = sow_room_get_guests (self->room);

  for (guint i = 0; i < g_list_model_get_n_items (guests); i++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (guests, i);

      if (g_str_equal (sow_guest_get_name (guest), name))
        return guest;
    }

  return NULL;
}
