/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/game/sow-player.h"

#include <glib/gi18n.h>

#include "core/sow-color.h"
#include "core/sow-data.h"
#include "core/sow-error.h"
#include "core/sow-reader.h"
#include "core/sow-text.h"

/* What record format 1 calls the property "aided". */
#define AIDED_KEY "preview"

struct _SowPlayer
{
  GObject parent_instance;

  char *name;
  /* The folded name. It is kept, since every name in a game is compared with every other. */
  char *key;
  char *strategy;
  guint color;
  guint team;
  guint bonus;
  gboolean aided;
};

enum
{
  PROP_NAME = 1,
  PROP_COLOR,
  PROP_STRATEGY,
  PROP_TEAM,
  PROP_BONUS,
  PROP_AIDED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SowPlayer, sow_player, G_TYPE_OBJECT)

static void
sow_player_finalize (GObject *object)
{
  SowPlayer *self = SOW_PLAYER (object);

  g_free (self->name);
  g_free (self->key);
  g_free (self->strategy);

  G_OBJECT_CLASS (sow_player_parent_class)->finalize (object);
}

static void
sow_player_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SowPlayer *self = SOW_PLAYER (object);

  switch (prop_id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_COLOR:
      g_value_set_uint (value, self->color);
      break;
    case PROP_STRATEGY:
      g_value_set_string (value, self->strategy);
      break;
    case PROP_TEAM:
      g_value_set_uint (value, self->team);
      break;
    case PROP_BONUS:
      g_value_set_uint (value, self->bonus);
      break;
    case PROP_AIDED:
      g_value_set_boolean (value, self->aided);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_player_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  SowPlayer *self = SOW_PLAYER (object);

  switch (prop_id)
    {
    case PROP_NAME:
      g_free (self->name);
      g_free (self->key);
      self->name = g_strstrip (g_value_dup_string (value));
      self->key = sow_text_fold (self->name);
      break;
    case PROP_COLOR:
      self->color = g_value_get_uint (value);
      break;
    case PROP_STRATEGY:
      g_free (self->strategy);
      self->strategy = g_value_dup_string (value);
      break;
    case PROP_TEAM:
      self->team = g_value_get_uint (value);
      break;
    case PROP_BONUS:
      self->bonus = g_value_get_uint (value);
      break;
    case PROP_AIDED:
      self->aided = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
sow_player_class_init (SowPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->finalize = sow_player_finalize;
  object_class->get_property = sow_player_get_property;
  object_class->set_property = sow_player_set_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags);
  properties[PROP_COLOR] = g_param_spec_uint ("color", NULL, NULL, 0, SOW_N_COLORS - 1, 0, flags);
  properties[PROP_STRATEGY] = g_param_spec_string ("strategy", NULL, NULL, NULL, flags);
  properties[PROP_TEAM] = g_param_spec_uint ("team", NULL, NULL, 0, SOW_MAX_TEAMS, 0, flags);
  properties[PROP_BONUS] = g_param_spec_uint ("bonus", NULL, NULL, 0, SOW_MAX_BONUS, 0, flags);
  properties[PROP_AIDED] = g_param_spec_boolean ("aided", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sow_player_init (SowPlayer *self)
{
}

SowPlayer *
sow_player_new (const char *name, guint color, const char *strategy)
{
  g_return_val_if_fail (name != NULL, NULL);

  return g_object_new (SOW_TYPE_PLAYER, "name", name, "color", color, "strategy", strategy, NULL);
}

const char *
sow_player_get_name (SowPlayer *self)
{
  g_return_val_if_fail (SOW_IS_PLAYER (self), NULL);

  return self->name;
}

guint
sow_player_get_color (SowPlayer *self)
{
  g_return_val_if_fail (SOW_IS_PLAYER (self), 0);

  return self->color;
}

const char *
sow_player_get_strategy (SowPlayer *self)
{
  g_return_val_if_fail (SOW_IS_PLAYER (self), NULL);

  return self->strategy;
}

guint
sow_player_get_team (SowPlayer *self)
{
  g_return_val_if_fail (SOW_IS_PLAYER (self), 0);

  return self->team;
}

guint
sow_player_get_bonus (SowPlayer *self)
{
  g_return_val_if_fail (SOW_IS_PLAYER (self), 0);

  return self->bonus;
}

gboolean
sow_player_get_aided (SowPlayer *self)
{
  g_return_val_if_fail (SOW_IS_PLAYER (self), FALSE);

  return self->aided;
}

/* The first release let noncharacters into names, so a name that is read back may hold them. */
static gboolean
check_stored_name (const char *name, GError **error)
{
  g_autofree char *printable = sow_text_printable (name);

  if (*name == '\0')
    return sow_fail (error, _ ("A name cannot be empty"));
  if (!g_str_equal (name, printable))
    return sow_fail (error, _ ("A name must be one line of plain text"));
  if (g_utf8_strlen (name, -1) > SOW_MAX_NAME_LENGTH)
    return sow_fail (error, _ ("A name can have at most %d characters"), SOW_MAX_NAME_LENGTH);

  return TRUE;
}

static gboolean
check_stored_seat (GListModel *players, guint seat, GError **error)
{
  g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

  if (!check_stored_name (player->name, error))
    return FALSE;

  for (guint i = 0; i < seat; i++)
    {
      g_autoptr (SowPlayer) other = g_list_model_get_item (players, i);

      if (g_str_equal (player->key, other->key))
        return sow_fail (error, _ ("Another player is already called “%s”"), other->name);
    }

  return TRUE;
}

gboolean
sow_check_name (const char *name, GError **error)
{
  return check_stored_name (name, error) &&
         (!sow_text_has_noncharacter (name) ||
          sow_fail (error, _ ("A name must be one line of plain text")));
}

char *
sow_name_fit (const char *name, guint number)
{
  g_autofree char *suffix = number > 1 ? g_strdup_printf (" (%u)", number) : g_strdup ("");
  glong room = SOW_MAX_NAME_LENGTH - (glong) strlen (suffix);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (name, -1) <= room)
    return g_strconcat (name, suffix, NULL);

  start = g_utf8_substring (name, 0, room - 1);
  return g_strconcat (start, "…", suffix, NULL);
}

gboolean
sow_players_check_seat (GListModel *players, guint seat, GError **error)
{
  g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

  return sow_check_name (player->name, error) && check_stored_seat (players, seat, error);
}

gboolean
sow_players_check (GListModel *players, guint min, guint max, GError **error)
{
  guint n_players = g_list_model_get_n_items (players);

  if (n_players < min || n_players > max)
    return sow_fail (error, _ ("A game takes %d to %d players, not %u"), (int) min, (int) max,
                     n_players);

  for (guint seat = 0; seat < n_players; seat++)
    if (!check_stored_seat (players, seat, error))
      return FALSE;

  return TRUE;
}

int
sow_players_find_person (GListModel *players, const char *name)
{
  g_autofree char *key = sow_text_fold (name);

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      if (player->strategy == NULL && g_str_equal (player->key, key))
        return (int) seat;
    }

  return -1;
}

void
sow_players_rename (GListModel *players, const char *old_name, const char *new_name)
{
  g_autoptr (SowPlayer) renamed = NULL;

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);

      if (sow_text_alike (player->name, old_name) && player->strategy == NULL)
        g_set_object (&renamed, player);
      else if (sow_text_alike (player->name, new_name))
        return;
    }

  if (renamed != NULL)
    g_object_set (renamed, "name", new_name, NULL);
}

void
sow_players_write (GListModel *players, GVariantBuilder *object)
{
  g_auto (GVariantBuilder) list = SOW_DATA_LIST_INIT;

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      g_auto (GVariantBuilder) item = SOW_DATA_OBJECT_INIT;

      sow_data_add_string (&item, "name", player->name);
      sow_data_add_string (&item, "color", sow_color_get_ids ()[player->color]);
      if (player->strategy != NULL)
        sow_data_add_string (&item, "strategy", player->strategy);
      sow_data_add_int (&item, "team", player->team);
      sow_data_add_int (&item, "bonus", player->bonus);
      sow_data_add_boolean (&item, AIDED_KEY, player->aided);
      g_variant_builder_add (&list, "v", g_variant_builder_end (&item));
    }

  sow_data_add (object, "players", g_variant_builder_end (&list));
}

GListStore *
sow_players_read (GVariant *object, GError **error)
{
  g_autoptr (GListStore) players = g_list_store_new (SOW_TYPE_PLAYER);
  g_auto (SowReader) reader = sow_reader_open (object);
  gsize n_players = sow_reader_length (&reader, "players", 1, SOW_MAX_PLAYERS);

  for (gsize seat = 0; seat < n_players; seat++)
    {
      g_auto (SowReader) item = sow_reader_open_item (&reader, "players", seat);
      g_autofree char *name = sow_reader_string (&item, "name");
      g_autoptr (SowPlayer) player = sow_player_new (name, 0, NULL);

      player->color = sow_reader_choice (&item, "color", sow_color_get_ids ());
      if (sow_reader_has (&item, "strategy"))
        player->strategy = sow_reader_string (&item, "strategy");
      player->team = sow_reader_int (&item, "team", 0, SOW_MAX_TEAMS);
      player->bonus = sow_reader_int (&item, "bonus", 0, SOW_MAX_BONUS);
      player->aided = sow_reader_boolean (&item, AIDED_KEY);
      g_list_store_append (players, player);
    }

  if (!sow_reader_finish (&reader, error) ||
      !sow_players_check (G_LIST_MODEL (players), 1, SOW_MAX_PLAYERS, error))
    return NULL;

  return g_steal_pointer (&players);
}

GListStore *
sow_players_copy (GListModel *players)
{
  GListStore *copies = g_list_store_new (SOW_TYPE_PLAYER);

  for (guint seat = 0; seat < g_list_model_get_n_items (players); seat++)
    {
      g_autoptr (SowPlayer) player = g_list_model_get_item (players, seat);
      g_autoptr (SowPlayer) copy = sow_player_new (player->name, player->color, player->strategy);

      copy->team = player->team;
      copy->bonus = player->bonus;
      copy->aided = player->aided;
      g_list_store_append (copies, copy);
    }

  return copies;
}
