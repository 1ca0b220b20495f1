/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "artillery/missions/sow-mission-file.h"

#include <glib/gi18n.h>
#include <math.h>

#include "artillery/gunners/sow-gunner.h"
#include "core/sow-error.h"
#include "core/sow-parse.h"
#include "core/sow-text.h"

#define MAX_FILE_SIZE (64 * 1024)
#define MAX_SHOTS 99
#define MAX_HEALTH 300

/* Heights go from this up to the field's height less the headroom. */
#define LOWEST_GROUND (-80)
#define HEADROOM 300

/* The attributes of one element. The first fault is kept and later reads give their fallbacks, so
 * that an element is read in one go and checked once. */
typedef struct
{
  GHashTable *unread;
  GError *error;
} Attributes;

static const char *
take (Attributes *self, const char *name, gboolean required)
{
  const char *value = g_hash_table_lookup (self->unread, name);

  g_hash_table_remove (self->unread, name);
  if (value == NULL && required && self->error == NULL)
    sow_fail (&self->error, _ ("The attribute “%s” is missing"), name);

  return self->error == NULL ? value : NULL;
}

/* With this for a fallback, an attribute must be there. */
#define REQUIRED G_MININT

static int
take_int (Attributes *self, const char *name, int min, int max, int fallback)
{
  const char *text = take (self, name, fallback == REQUIRED);
  gint64 value = fallback == REQUIRED ? min : fallback;

  if (text != NULL)
    sow_parse_int (text, name, min, max, &value, &self->error);

  return (int) value;
}

static guint
take_choice (Attributes *self, const char *name, const char *const *choices, int fallback)
{
  const char *text = take (self, name, fallback == REQUIRED);
  guint value = MAX (fallback, 0);

  if (text != NULL)
    sow_parse_choice (text, name, choices, &value, &self->error);

  return value;
}

static guint
take_setting (Attributes *self, const char *name, SowWorldChoice choice)
{
  return take_choice (self, name, sow_world_choice_get_ids (choice), 0);
}

/* The words of @text, in a new list. */
static GStrv
split_words (const char *text)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  return *stripped != '\0' ? g_regex_split_simple ("[ \t\r\n]+", stripped, 0, 0)
                           : g_new0 (char *, 1);
}

static GStrv
take_words (Attributes *self, const char *name)
{
  const char *text = take (self, name, FALSE);

  return split_words (text != NULL ? text : "");
}

static void
read_mission (SowMission *mission, Attributes *attributes)
{
  static const char *const chapters[] = { "basics", "tricks", "fights", NULL };
  const gsize room = sizeof mission->settings.mission;

  if (mission->id != NULL)
    {
      sow_fail (&attributes->error, _ ("A file holds only one mission"));
      return;
    }

  mission->id = g_strdup (take (attributes, "id", TRUE));
  mission->chapter = take_choice (attributes, "chapter", chapters, REQUIRED);
  mission->par = take_int (attributes, "par", 1, MAX_SHOTS, REQUIRED);

  mission->settings.shot_limit = take_int (attributes, "shots", mission->par, MAX_SHOTS, 0);
  if (attributes->error != NULL)
    return;

  if (!g_regex_match_simple ("\\A[a-z0-9-]+\\z", mission->id, 0, 0) ||
      g_strlcpy (mission->settings.mission, mission->id, room) >= room)
    sow_fail (&attributes->error, _ ("An id is up to %d small letters, digits and hyphens"),
              (int) room - 1);
}

/* The ground runs through the heights in smooth curves, and is level at each of them. */
static void
read_heights (SowWorldSettings *settings, Attributes *attributes)
{
  g_auto (GStrv) words = take_words (attributes, "heights");
  guint n_given = g_strv_length (words);
  gint64 given[SOW_MAX_HEIGHTS] = { 0 };
  guint n_made = SOW_MAX_HEIGHTS;

  if (n_given == 0)
    return;
  if (n_given < 2 || n_given > n_made)
    {
      sow_fail (&attributes->error, _ ("The ground takes from 2 to %u heights"), n_made);
      return;
    }

  for (guint i = 0; i < n_given && attributes->error == NULL; i++)
    sow_parse_int (words[i], "heights", LOWEST_GROUND, settings->field.height - HEADROOM, &given[i],
                   &attributes->error);

  settings->n_heights = n_made;
  for (guint i = 0; i < n_made; i++)
    {
      double place = (double) i * (n_given - 1) / (n_made - 1);
      guint left = MIN ((guint) place, n_given - 2);
      double part = place - left;

      settings->heights[i] =
          round (given[left] + (given[left + 1] - given[left]) * part * part * (3 - 2 * part));
    }
}

static void
read_world (SowMission *mission, Attributes *attributes)
{
  static const char *const answers[] = { "no", "yes", NULL };
  SowWorldSettings *settings = &mission->settings;
  gboolean gusts;

  mission->seed = take_int (attributes, "seed", 0, G_MAXINT, REQUIRED);
  mission->aided = take_choice (attributes, "preview", answers, FALSE);
  settings->field = sow_field_for_size (take_setting (attributes, "field", SOW_WORLD_CHOICE_FIELD));
  settings->landscape = take_setting (attributes, "landscape", SOW_WORLD_CHOICE_LANDSCAPE);
  settings->ground = take_setting (attributes, "ground", SOW_WORLD_CHOICE_GROUND);
  settings->sides = take_setting (attributes, "sides", SOW_WORLD_CHOICE_SIDES);
  settings->fixed_wind = take_int (attributes, "wind", -SOW_MAX_WIND, SOW_MAX_WIND, 0);
  gusts = take_choice (attributes, "gusts", answers, FALSE);
  read_heights (settings, attributes);

  if (gusts)
    settings->wind = SOW_WIND_CHANGING;
  else
    settings->wind = settings->fixed_wind != 0 ? SOW_WIND_STEADY : SOW_WIND_NONE;
}

/* Each word of "heavy heavy roller" is one item. */
static void
read_stock (SowTankSetup *setup, Attributes *attributes)
{
  g_auto (GStrv) words = take_words (attributes, "stock");
  guint item;

  setup->has_stock = TRUE;
  for (guint i = 0; words[i] != NULL && attributes->error == NULL; i++)
    if (sow_parse_choice (words[i], "stock", sow_item_get_ids (), &item, &attributes->error))
      setup->stock[item] += item != SOW_ITEM_SHELL;
}

/* Returns its seat. */
static guint
add_tank (SowMission *mission, Attributes *attributes, gboolean person)
{
  SowWorldSettings *settings = &mission->settings;
  guint seat = settings->n_places;
  int fuel = sow_mode_get_rules (settings->mode)->fuel;

  if (seat == SOW_MAX_TANKS)
    {
      sow_fail (&attributes->error, _ ("A mission has at most %d tanks"), SOW_MAX_TANKS);
      return seat - 1;
    }
  if (person != (seat == SOW_MISSION_SEAT))
    sow_fail (&attributes->error, _ ("The first tank, and no other, must be the player"));

  settings->n_places++;
  settings->places[seat] = take_int (attributes, "place", 0, SOW_MAX_FIELD_WIDTH, REQUIRED);
  settings->setups[seat].health = take_int (attributes, "health", 1, MAX_HEALTH, SOW_FULL_HEALTH);
  settings->setups[seat].fuel = take_int (attributes, "fuel", 0, fuel, fuel);
  read_stock (&settings->setups[seat], attributes);

  return seat;
}

static void
read_player (SowMission *mission, Attributes *attributes)
{
  add_tank (mission, attributes, TRUE);
}

static void
read_target (SowMission *mission, Attributes *attributes)
{
  guint seat = add_tank (mission, attributes, FALSE);

  if (attributes->error != NULL)
    return;

  mission->settings.setups[seat].passive = TRUE;
  mission->gunners[seat] = g_strdup (SOW_TARGET_GUNNER);
}

static void
read_enemy (SowMission *mission, Attributes *attributes)
{
  guint seat = add_tank (mission, attributes, FALSE);
  const char *gunner = take (attributes, "gunner", TRUE);

  if (gunner != NULL && sow_gunner_get_catalog ()->check (gunner, &attributes->error))
    mission->gunners[seat] = g_strdup (gunner);

  /* Two gunners could otherwise miss each other for ever once the person is out. */
  mission->settings.rules.endless = FALSE;
}

static void
read_ally (SowMission *mission, Attributes *attributes)
{
  mission->allies |= 1u << mission->settings.n_places;
  read_enemy (mission, attributes);
}

static void
read_fire (SowMission *mission, Attributes *attributes)
{
  SowAim most = sow_world_settings_get_max_aim (&mission->settings);
  SowMove move = { SOW_MOVE_FIRE };

  move.item = take_choice (attributes, "weapon", sow_item_get_ids (), SOW_ITEM_SHELL);
  move.aim.angle = take_int (attributes, "angle", 0, (int) most.angle, REQUIRED);
  move.aim.velocity =
      take_int (attributes, "velocity", SOW_MIN_VELOCITY, (int) most.velocity, REQUIRED);
  g_array_append_val (mission->solution, move);
}

static void
read_drive (SowMission *mission, Attributes *attributes)
{
  int fuel = sow_mode_get_rules (mission->settings.mode)->fuel;
  SowMove move = { SOW_MOVE_DRIVE,
                   .distance = take_int (attributes, "distance", -fuel, fuel, REQUIRED) };

  g_array_append_val (mission->solution, move);
}

static void
read_use (SowMission *mission, Attributes *attributes)
{
  static const char *const ids[] = { "shield", "repair", "deflector", "jump", NULL };
  static const SowItem items[] = { SOW_ITEM_SHIELD, SOW_ITEM_REPAIR, SOW_ITEM_DEFLECTOR,
                                   SOW_ITEM_JUMP };
  SowItem item = items[take_choice (attributes, "defence", ids, REQUIRED)];
  SowMove move = sow_move_for_defence (
      item, take_int (attributes, "distance", -SOW_JUMP_RANGE, SOW_JUMP_RANGE, 0));

  g_array_append_val (mission->solution, move);
}

static const struct
{
  const char *name;
  const char *parent;
  void (*read) (SowMission *mission, Attributes *attributes);
} elements[] = {
  { "mission", NULL, read_mission },
  { "title", "mission" },
  { "hint", "mission" },
  { "world", "mission", read_world },
  { "player", "mission", read_player },
  { "target", "mission", read_target },
  { "enemy", "mission", read_enemy },
  { "ally", "mission", read_ally },
  { "solution", "mission" },
  { "fire", "solution", read_fire },
  { "drive", "solution", read_drive },
  { "use", "solution", read_use },
};

static void
refuse_word (GError **error, gboolean element, const char *word)
{
  g_autofree char *quoted = sow_text_quote (word);

  sow_fail (error,
            element ? _ ("The element %s does not belong here")
                    : _ ("The attribute %s does not belong here"),
            quoted);
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **names,
          const char **values,
          gpointer mission,
          GError **error)
{
  const GSList *above = g_markup_parse_context_get_element_stack (context)->next;
  g_autoptr (GHashTable) unread = g_hash_table_new (g_str_hash, g_str_equal);
  Attributes attributes = { unread };
  guint kind = 0;
  int line, column;

  for (guint i = 0; names[i] != NULL; i++)
    g_hash_table_insert (unread, (char *) names[i], (char *) values[i]);
  while (kind < G_N_ELEMENTS (elements) && !g_str_equal (name, elements[kind].name))
    kind++;

  if (kind == G_N_ELEMENTS (elements) ||
      g_strcmp0 (elements[kind].parent, above != NULL ? above->data : NULL) != 0)
    refuse_word (&attributes.error, TRUE, name);
  else if (elements[kind].read != NULL)
    elements[kind].read (mission, &attributes);

  for (guint i = 0; names[i] != NULL && attributes.error == NULL; i++)
    if (g_hash_table_contains (unread, names[i]))
      refuse_word (&attributes.error, FALSE, names[i]);

  /* The parser has already counted a line break that follows the tag. */
  g_markup_parse_context_get_position (context, &line, &column);
  if (column == 1)
    line--;

  if (attributes.error != NULL)
    g_propagate_prefixed_error (error, attributes.error, _ ("Line %d: "), line);
}

/* Lines are joined as xgettext joins them, so that the text is found among the translations. */
static void
on_text (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer data,
         GError **error)
{
  SowMission *mission = data;
  const char *element = g_markup_parse_context_get_element (context);
  char **field = g_str_equal (element, "title") ? &mission->title : &mission->hint;
  g_autofree char *copy = NULL;
  g_autofree char *joined = NULL;
  g_auto (GStrv) words = NULL;

  if (!g_str_equal (element, "title") && !g_str_equal (element, "hint"))
    return;

  copy = g_strndup (text, length);
  words = split_words (copy);
  joined = g_strjoinv (" ", words);
  g_free (*field);
  *field = *joined != '\0' ? sow_text_printable (joined) : NULL;
}

static gboolean
check_whole (const SowMission *mission, GError **error)
{
  g_autoptr (SowPlayer) person = sow_player_new ("?", 0, NULL);
  g_autoptr (SowGame) game = NULL;

  if (mission->title == NULL || mission->hint == NULL)
    return sow_fail (error, _ ("A mission needs a title and a hint"));
  if (mission->settings.n_places < SOW_MIN_TANKS)
    return sow_fail (error, _ ("A mission needs a player, and a target or an enemy"));

  game = sow_mission_start (mission, person, error);
  return game != NULL;
}

SowMission *
sow_mission_parse (GBytes *text, GError **error)
{
  static const GMarkupParser parser = { .start_element = on_start, .text = on_text };
  g_autoptr (SowMission) mission = g_new0 (SowMission, 1);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, mission, NULL);
  g_autoptr (GError) fault = NULL;
  gsize length;
  const char *data = g_bytes_get_data (text, &length);

  mission->settings = sow_mission_get_usual_settings ();
  mission->solution = g_array_new (FALSE, FALSE, sizeof (SowMove));

  if (!g_markup_parse_context_parse (context, data != NULL ? data : "", length, &fault) ||
      !g_markup_parse_context_end_parse (context, &fault))
    {
      g_autofree char *cause = sow_text_printable (fault->message);

      sow_fail (error, "%s", cause);
      return NULL;
    }

  return check_whole (mission, error) ? g_steal_pointer (&mission) : NULL;
}

SowMission *
sow_mission_load (GFile *file, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &fault);
  g_autofree char *buffer = g_malloc (MAX_FILE_SIZE + 1);
  g_autoptr (GBytes) text = NULL;
  gsize length = 0;

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), buffer, MAX_FILE_SIZE + 1, &length, NULL,
                             &fault);

  if (fault != NULL)
    sow_fail (error, "%s", fault->message);
  else if (length > MAX_FILE_SIZE)
    sow_fail (error, _ ("The file is too large to be a mission"));
  else
    text = g_bytes_new (buffer, length);

  return text != NULL ? sow_mission_parse (text, error) : NULL;
}
