/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/present/sow-mystery-slide.h"

#include <glib/gi18n.h>

#include "pig/strategy/sow-pig-reading.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-sound.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/present/sow-duel-view.h"
#include "ui/lab/present/sow-mystery.h"
#include "ui/pig/sow-confetti.h"
#include "ui/pig/sow-pig-turn.h"

#define MYSTERY_SEAT 0
#define OPPONENT "hold-at:20"
#define CLUES_ON_SHOW 7

/* The mystery plays another game, up to a limit, until it has stopped this often. */
#define ENOUGH_STOPS 6
#define MAX_GAMES 3

/* One of the mystery's turns. */
typedef struct
{
  int score;
  int opponent;
  char *faces;
  SowPigLogEntry ending;
} Clue;

struct _SowMysterySlide
{
  SowSlide parent_instance;

  GtkStack *stack;
  SowDuelView *duel;
  GtkWidget *answer;
  GtkLabel *answer_label;
  GtkLabel *owner_label;
  AdwBin *board;
  SowConfetti *confetti;
  GtkDropDown *level_drop_down;

  SowRandom random;
  char *strategy;
  /* The contestant whose strategy it is, or -1. */
  int owner;
  GArray *clues;
  guint n_stops;
  guint n_games;
};

G_DEFINE_FINAL_TYPE (SowMysterySlide, sow_mystery_slide, SOW_TYPE_SLIDE)

static void
clue_clear (gpointer data)
{
  g_free (((Clue *) data)->faces);
}

static char *
describe_ending (const SowPigLogEntry *ending)
{
  if (ending->kind == SOW_PIG_LOG_ENTRY_BANK)
    return g_strdup_printf (_ ("Stops at %d"), ending->points);

  /* Translators: how a turn ended: with a win, or with the loss of its points. */
  return g_strdup (ending->kind == SOW_PIG_LOG_ENTRY_WIN ? C_ ("turn", "Wins") : _ ("Bad luck"));
}

static GtkWidget *
build_clue (const Clue *clue)
{
  GtkBox *row = g_object_new (
      GTK_TYPE_BOX, "spacing", 12, "css-classes",
      (const char *[]){ "clue", clue->ending.kind == SOW_PIG_LOG_ENTRY_BANK ? "stop" : NULL, NULL },
      NULL);
  GtkBox *turn =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  /* Translators: the mystery player's score and its opponent's, as a turn began. */
  g_autofree char *scores = g_strdup_printf (_ ("Score %d to %d"), clue->score, clue->opponent);
  g_autofree char *ending = describe_ending (&clue->ending);
  GtkWidget *faces = sow_slide_label_new (clue->faces, "faces", 1, 0);

  g_object_set (faces, "max-width-chars", 1, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
  gtk_box_append (turn, sow_slide_label_new (scores, "small", 1, 0));
  gtk_box_append (turn, faces);
  gtk_box_append (row, GTK_WIDGET (turn));
  gtk_box_append (row, sow_slide_label_new (ending, "ending", 1, 1));

  return GTK_WIDGET (row);
}

/* The newest clue is at the top. Older turns are kept only if they ended with a stop. */
static void
update_board (SowMysterySlide *self)
{
  GtkWidget *board = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  guint n_spare = CLUES_ON_SHOW - MIN (self->n_stops, CLUES_ON_SHOW - 1);
  guint n_shown = 0;

  for (guint i = self->clues->len; i > 0 && n_shown < CLUES_ON_SHOW; i--)
    {
      const Clue *clue = &g_array_index (self->clues, Clue, i - 1);
      gboolean is_stop = clue->ending.kind == SOW_PIG_LOG_ENTRY_BANK;

      if (!is_stop && n_spare == 0)
        continue;
      n_spare -= !is_stop;
      n_shown++;
      gtk_box_append (GTK_BOX (board), build_clue (clue));
    }

  if (n_shown == 0)
    {
      GtkWidget *hint = sow_slide_label_new (
          _ ("Watch when it stops. Each of its turns is a clue."), "words", 4, 0);

      gtk_label_set_max_width_chars (GTK_LABEL (hint), 1);
      gtk_box_append (GTK_BOX (board), hint);
    }

  adw_bin_set_child (self->board, board);
}

static void
on_turn_ended (SowMysterySlide *self)
{
  SowPigGame *game = sow_duel_view_get_game (self->duel);
  const SowPigState *state = sow_pig_game_get_state (game);
  guint n_entries;
  const SowPigLogEntry *turn = sow_pig_game_get_latest_turn (game, &n_entries);
  SowPigLogEntry ending = turn[n_entries - 1];
  Clue clue = { turn[0].score, state->scores[!MYSTERY_SEAT], NULL, ending };

  if (ending.seat != MYSTERY_SEAT)
    return;

  clue.faces = sow_pig_list_faces (turn, ending.n_faces > 0 ? n_entries : n_entries - 1,
                                   state->settings.variant);
  g_array_append_val (self->clues, clue);
  self->n_stops += ending.kind == SOW_PIG_LOG_ENTRY_BANK;
  update_board (self);
}

static void
start_game (SowMysterySlide *self)
{
  g_autofree char *words = sow_pig_describe (OPPONENT);
  SowDuellist sides[] = {
    [MYSTERY_SEAT] = { _ ("Mystery"), _ ("Its rule is a secret."), self->strategy },
    [!MYSTERY_SEAT] = { _ ("Computer"), words, OPPONENT, .is_extra = TRUE },
  };

  self->n_games++;
  sow_duel_view_start (self->duel,
                       sow_lineup_get_settings (sow_slide_get_lineup (SOW_SLIDE (self))), sides,
                       sow_random_next (&self->random) & SOW_MAX_SEED);
}

static void
sow_mystery_slide_refresh (SowSlide *slide)
{
  SowMysterySlide *self = SOW_MYSTERY_SLIDE (slide);
  SowLineup *lineup = sow_slide_get_lineup (slide);
  gboolean named = self->owner >= 0 && !sow_lineup_get_names_hidden (lineup);

  gtk_label_set_text (self->owner_label, named ? sow_lineup_get_name (lineup, self->owner) : "");
}

static void
start_mystery (SowMysterySlide *self)
{
  SowLineup *lineup = sow_slide_get_lineup (SOW_SLIDE (self));
  guint level = gtk_drop_down_get_selected (self->level_drop_down);
  g_autofree char *words = NULL;

  g_free (self->strategy);
  self->owner = level < SOW_N_MYSTERY_LEVELS
                    ? -1
                    : (int) sow_random_below (&self->random, sow_lineup_get_length (lineup));
  self->strategy =
      self->owner >= 0
          ? g_strdup (sow_lineup_get (lineup, self->owner)->strategy)
          : sow_mystery_invent (level, sow_lineup_get_settings (lineup)->goal, &self->random);
  words = sow_pig_describe (self->strategy);
  gtk_label_set_text (self->answer_label, words);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->duel));
  sow_mystery_slide_refresh (SOW_SLIDE (self));

  self->n_stops = self->n_games = 0;
  g_array_set_size (self->clues, 0);
  update_board (self);
  start_game (self);
}

static void
reveal (SowMysterySlide *self)
{
  gtk_stack_set_visible_child (self->stack, self->answer);
  sow_confetti_throw (self->confetti);
  sow_sound_play (SOW_SOUND_WIN);
  sow_announce (GTK_WIDGET (self), gtk_label_get_text (self->answer_label));
}

static void
sow_mystery_slide_begin (SowSlide *slide)
{
  SowMysterySlide *self = SOW_MYSTERY_SLIDE (slide);

  self->clues = g_array_new (FALSE, FALSE, sizeof (Clue));
  g_array_set_clear_func (self->clues, clue_clear);
  sow_random_init (&self->random, sow_get_seed (0));
  g_signal_connect_swapped (self->duel, "turn-ended", G_CALLBACK (on_turn_ended), self);
  start_mystery (self);
}

static gboolean
sow_mystery_slide_forward (SowSlide *slide)
{
  SowMysterySlide *self = SOW_MYSTERY_SLIDE (slide);

  if (gtk_stack_get_visible_child (self->stack) == self->answer)
    start_mystery (self);
  else if (sow_duel_view_play_turn (self->duel))
    return TRUE;
  else if (self->n_stops < ENOUGH_STOPS && self->n_games < MAX_GAMES)
    start_game (self);
  else
    reveal (self);

  return TRUE;
}

static gboolean
sow_mystery_slide_back (SowSlide *slide)
{
  SowMysterySlide *self = SOW_MYSTERY_SLIDE (slide);
  gboolean revealed = gtk_stack_get_visible_child (self->stack) == self->answer;

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->duel));

  return revealed;
}

static void
sow_mystery_slide_finalize (GObject *object)
{
  SowMysterySlide *self = SOW_MYSTERY_SLIDE (object);

  g_free (self->strategy);
  g_array_unref (self->clues);

  G_OBJECT_CLASS (sow_mystery_slide_parent_class)->finalize (object);
}

static void
sow_mystery_slide_class_init (SowMysterySlideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SowSlideClass *slide_class = SOW_SLIDE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sow_mystery_slide_finalize;
  slide_class->begin = sow_mystery_slide_begin;
  slide_class->refresh = sow_mystery_slide_refresh;
  slide_class->forward = sow_mystery_slide_forward;
  slide_class->back = sow_mystery_slide_back;

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_CONFETTI);
  g_type_ensure (SOW_TYPE_DUEL_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/present/sow-mystery-slide.ui");
  gtk_widget_class_bind_template_child (widget_class, SowMysterySlide, stack);
  gtk_widget_class_bind_template_child (widget_class, SowMysterySlide, duel);
  gtk_widget_class_bind_template_child (widget_class, SowMysterySlide, answer);
  gtk_widget_class_bind_template_child (widget_class, SowMysterySlide, answer_label);
  gtk_widget_class_bind_template_child (widget_class, SowMysterySlide, owner_label);
  gtk_widget_class_bind_template_child (widget_class, SowMysterySlide, board);
  gtk_widget_class_bind_template_child (widget_class, SowMysterySlide, confetti);
  gtk_widget_class_bind_template_child (widget_class, SowMysterySlide, level_drop_down);
  gtk_widget_class_bind_template_callback (widget_class, start_mystery);
  gtk_widget_class_bind_template_callback (widget_class, reveal);
}

static void
sow_mystery_slide_init (SowMysterySlide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
