/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "lab/career/sow-career.h"

#include <glib/gi18n.h>

#include "artillery/sow-world.h"
#include "core/sow-text.h"
#include "lab/career/sow-faces.h"
#include "lab/career/sow-trend.h"
#include "lab/sow-any-game.h"
#include "pig/sow-pig-review.h"

/* Solutions are kept for the next game with the same rules, but those of high goals are large. */
#define MAX_SOLUTIONS 8

typedef enum
{
  KIND_PIG,
  KIND_ARTILLERY,
  N_KINDS
} Kind;

typedef struct
{
  guint games;
  guint wins;
} Standing;

/* The player's standing against one opponent in one kind of game. */
typedef struct
{
  char *name;
  Kind kind;
  Standing standing;
  /* The games that this opponent won. At a larger table someone else may have. */
  guint losses;
} Rivalry;

struct _SowCareer
{
  Standing standings[N_KINDS];
  /* Rivalries, by kind and folded name. */
  GHashTable *rivalries;
  GArray *decisions;
  GArray *accuracy;
  SowFaces faces;
  GPtrArray *solutions;
};

static const char *const kind_titles[N_KINDS] = { N_ ("Pig"), N_ ("Artillery") };

static const SowTrendSubject decisions_subject = {
  .key = "decisions",
  .title = N_ ("Decisions in Pig"),
  .caption = N_ ("How often the choice between rolling and holding was the best one, in games of "
                 "two players."),
  .trials_title = N_ ("Choices"),
  .successes_title = N_ ("Best choices"),
  .share_title = N_ ("Share of best choices"),
};

static const SowTrendSubject accuracy_subject = {
  .key = "accuracy",
  .title = N_ ("Accuracy in Artillery"),
  .caption = N_ ("How often a shot hurt an opponent."),
  .trials_title = N_ ("Shots"),
  .successes_title = N_ ("Hits"),
  .share_title = N_ ("Accuracy"),
};

static void
rivalry_free (gpointer data)
{
  Rivalry *rivalry = data;

  g_free (rivalry->name);
  g_free (rivalry);
}

static Rivalry *
get_rivalry (SowCareer *self, Kind kind, const char *name)
{
  g_autofree char *folded = sow_text_fold (name);
  g_autofree char *key = g_strdup_printf ("%d %s", kind, folded);
  Rivalry *rivalry = g_hash_table_lookup (self->rivalries, key);

  if (rivalry == NULL)
    {
      rivalry = g_new0 (Rivalry, 1);
      rivalry->name = g_strdup (name);
      rivalry->kind = kind;
      g_hash_table_insert (self->rivalries, g_steal_pointer (&key), rivalry);
    }

  return rivalry;
}

/* @allies has a bit for @seat, and for each other seat of its team. */
static void
add_result (SowCareer *self, Kind kind, SowGame *game, guint seat, guint allies)
{
  SowResult result = sow_record_get_result (sow_game_get_record (game));
  guint won = (result.winners >> seat) & 1;

  if (!result.over)
    return;

  self->standings[kind].games++;
  self->standings[kind].wins += won;

  for (guint other = 0; other < sow_game_get_n_players (game); other++)
    {
      Rivalry *rivalry;

      if (allies & (1U << other))
        continue;

      rivalry = get_rivalry (self, kind, sow_player_get_name (sow_game_get_player (game, other)));
      rivalry->standing.games++;
      rivalry->standing.wins += won;
      rivalry->losses += (result.winners >> other) & 1;
    }
}

static void
add_to_trend (GArray *trend, SowTrendGame game)
{
  if (game.trials > 0)
    g_array_append_val (trend, game);
}

static SowPigSolution *
get_solution (SowCareer *self,
              const SowPigSettings *settings,
              GCancellable *cancellable,
              GError **error)
{
  SowPigSolution *solution;

  for (guint i = 0; i < self->solutions->len; i++)
    if (sow_pig_solution_fits (self->solutions->pdata[i], settings))
      return self->solutions->pdata[i];

  if (self->solutions->len == MAX_SOLUTIONS)
    g_ptr_array_remove_index (self->solutions, 0);

  solution = sow_pig_solve (settings, cancellable, error);
  if (solution != NULL)
    g_ptr_array_add (self->solutions, solution);

  return solution;
}

static gboolean
add_decisions (SowCareer *self,
               SowPigGame *game,
               guint seat,
               gint64 played,
               GCancellable *cancellable,
               GError **error)
{
  SowPigSolution *solution =
      get_solution (self, sow_pig_game_get_settings (game), cancellable, error);
  g_autoptr (SowPigReview) review =
      solution != NULL ? sow_pig_review_new (game, solution, error) : NULL;
  const SowPigPlayerReview *player;

  if (review == NULL)
    return FALSE;

  player = &review->players[seat];
  add_to_trend (self->decisions, (SowTrendGame){ played, player->n_decisions,
                                                 player->n_decisions - player->n_mistakes });
  return TRUE;
}

static SowTable *
tabulate_games (SowCareer *self)
{
  static const SowColumn columns[] = {
    { "game", N_ ("Game"), SOW_CELL_TEXT },
    { "games", N_ ("Games"), SOW_CELL_COUNT },
    { "wins", N_ ("Wins"), SOW_CELL_COUNT },
  };
  SowTable *table = sow_table_new ("games", columns, G_N_ELEMENTS (columns));

  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      sow_table_add_text (table, _ (kind_titles[kind]));
      sow_table_add (table, self->standings[kind].games, self->standings[kind].wins);
    }

  return table;
}

static int
compare_rivalries (gconstpointer a, gconstpointer b)
{
  const Rivalry *first = a, *second = b;
  int order;

  if (first->standing.games != second->standing.games)
    return first->standing.games > second->standing.games ? -1 : 1;

  order = sow_text_collate (first->name, second->name);
  return order != 0 ? order : (int) first->kind - (int) second->kind;
}

static SowTable *
tabulate_opponents (SowCareer *self)
{
  static const SowColumn columns[] = {
    { "opponent", N_ ("Opponent"), SOW_CELL_TEXT }, { "game", N_ ("Game"), SOW_CELL_TEXT },
    { "games", N_ ("Games"), SOW_CELL_COUNT },      { "wins", N_ ("Wins"), SOW_CELL_COUNT },
    { "losses", N_ ("Losses"), SOW_CELL_COUNT },
  };
  SowTable *table = sow_table_new ("opponents", columns, G_N_ELEMENTS (columns));
  g_autoptr (GList) rivalries =
      g_list_sort (g_hash_table_get_values (self->rivalries), compare_rivalries);

  for (GList *link = rivalries; link != NULL; link = link->next)
    {
      const Rivalry *rivalry = link->data;

      sow_table_add_text (table, rivalry->name);
      sow_table_add_text (table, _ (kind_titles[rivalry->kind]));
      sow_table_add (table, rivalry->standing.games, rivalry->standing.wins, rivalry->losses);
    }

  return table;
}

SowCareer *
sow_career_new (void)
{
  SowCareer *self = g_new0 (SowCareer, 1);

  self->rivalries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, rivalry_free);
  self->decisions = g_array_new (FALSE, FALSE, sizeof (SowTrendGame));
  self->accuracy = g_array_new (FALSE, FALSE, sizeof (SowTrendGame));
  self->solutions = g_ptr_array_new_with_free_func ((GDestroyNotify) sow_pig_solution_unref);

  return self;
}

void
sow_career_free (SowCareer *self)
{
  g_hash_table_unref (self->rivalries);
  g_array_unref (self->decisions);
  g_array_unref (self->accuracy);
  g_ptr_array_unref (self->solutions);
  g_free (self);
}

gboolean
sow_career_add_game (SowCareer *self,
                     SowRecord *record,
                     guint seat,
                     gint64 played,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (SowGame) game = NULL;

  g_return_val_if_fail (seat < g_list_model_get_n_items (sow_record_get_players (record)), FALSE);

  game = sow_any_game_new (record, error);
  if (game == NULL)
    return FALSE;

  if (SOW_IS_WORLD (game))
    {
      const SowTank *tank = &sow_world_get_position (SOW_WORLD (game))->tanks[seat];

      add_to_trend (self->accuracy, (SowTrendGame){ played, tank->score.shots, tank->score.hits });
      add_result (self, KIND_ARTILLERY, game, seat, tank->allies);
      return TRUE;
    }

  if (sow_game_get_n_players (game) == 2 &&
      !add_decisions (self, SOW_PIG_GAME (game), seat, played, cancellable, error))
    return FALSE;

  sow_faces_add_game (&self->faces, SOW_PIG_GAME (game), seat);
  add_result (self, KIND_PIG, game, seat, 1U << seat);
  return TRUE;
}

SowReport *
sow_career_to_report (SowCareer *self)
{
  SowReport *report = sow_report_new (sow_recipe_new ());

  sow_report_add (report, _ ("Games"), NULL, tabulate_games (self), NULL, SOW_FIGURE_PLAIN);
  sow_report_add (report, _ ("Opponents"), NULL, tabulate_opponents (self), NULL, SOW_FIGURE_PLAIN);
  sow_report_add_trend (report, &decisions_subject, self->decisions);
  sow_report_add_trend (report, &accuracy_subject, self->accuracy);
  sow_report_add_faces (report, &self->faces);

  return report;
}
