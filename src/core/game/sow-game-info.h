/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/game/sow-catalog.h"

G_BEGIN_DECLS

typedef struct _SowGame SowGame;

/* A whole number that a game keeps for each seat, such as the score. */
typedef struct
{
  /* Its name in CSV and JSON, which scripts depend on. */
  const char *key;
  const char *title;
  /* People are not shown it while it is 0 for everyone. */
  gboolean optional;
} SowScoreColumn;

typedef enum
{
  /* The values are a number of trials, how many of them succeeded, and what the failures cost in
   * chance to win, if the measure has a title for that. A career follows them from game to game. */
  SOW_MEASURE_TREND,
  /* The values are how often each face came up. A career sets their sums beside a fair die's. */
  SOW_MEASURE_FACES,
} SowMeasureKind;

/* Something that is counted for a person in each game and stored with it, so that their career can
 * be added up without replaying every game. */
typedef struct
{
  /* Its name in the database and in exports. To change what a measure counts, change its key. */
  const char *key;
  SowMeasureKind kind;
  const char *title;

  /* Appends doubles to @values, or none if the measure does not apply to this game. It runs on any
   * thread, and may give up once @cancellable is cancelled. */
  void (*take) (SowGame *game, guint seat, GArray *values, GCancellable *cancellable);

  /* For a trend. */
  const char *caption;
  const char *trials_title;
  const char *successes_title;
  const char *share_title;
  const char *cost_title;

  /* For faces: what a fair die is called, and the names of faces that are not just numbered. */
  const char *fair_title;
  const char *const *face_titles;
} SowMeasure;

/* All that the rest of the program knows about a kind of game, so that nothing outside the game's
 * own folders has to ask which one it has. It is a constant, and its titles are marked with N_().
 */
typedef struct
{
  /* The name of the game in records, on the command line and in style sheets. */
  const char *kind;
  const char *title;
  const char *icon_name;

  /* Its subclass of SowGame. */
  GType (*get_type) (void);

  guint min_players;
  guint max_players;
  const SowCatalog *(*get_catalog) (void);

  /* Sums up untrusted @settings as a new text, such as "Big Pig to 100". NULL if they are illegal.
   */
  char *(*describe_settings) (GVariant *settings);

  /* Tells in a new text what the event that last played out did. There must have been one. */
  char *(*describe_last_event) (SowGame *game);

  /* Both lists end with an item that has no key. get_score() gives column number @column. */
  const SowScoreColumn *score_columns;
  int (*get_score) (SowGame *game, guint seat, guint column);
  const SowMeasure *measures;

  /* For a person who plays from a device (see sow-game-activity.h): what the position on show looks
   * like from @seat, as members of the object @view, and the names of the moves that @seat may make
   * in it, given that the game is waiting for them. Neither may tell anything of future luck. */
  void (*write_view) (SowGame *game, guint seat, GVariantBuilder *view);
  void (*list_moves) (SowGame *game, guint seat, GStrvBuilder *moves);

  /* Optional: one of those moves that is shown but not recorded, such as aiming, and how it is
   * made.
   */
  const char *preparing_move;
  gboolean (*prepare) (SowGame *game, guint seat, GVariant *move, GError **error);

  /* Optional: whether the players of this game are such that no device can have their seats. */
  gboolean (*refuses_devices) (SowGame *game);

  /* The strategy that plays for a person who has gone away. */
  const char *stand_in;

  /* Whether its page can show a review of a game that has been played. */
  gboolean has_review;

  /* Whether someone who is not a player runs it for a crowd, as SOW_HOST. The crowd's names belong
   * to that game alone, and do not become saved players. */
  gboolean has_host;
} SowGameInfo;

G_END_DECLS
