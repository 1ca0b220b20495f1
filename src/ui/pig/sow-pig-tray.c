/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pig/sow-pig-tray.h"

#include <glib/gi18n.h>

#include "pig/game/sow-pig-best.h"
#include "pig/model/sow-pig-dice-odds.h"
#include "store/sow-history.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-disk-task.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-sound.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/sow-confetti.h"
#include "ui/pig/sow-dice-view.h"

struct _SowPigTray
{
  GtkWidget parent_instance;

  GtkWidget *overlay;
  GtkLabel *headline_label;
  GtkLabel *news_label;
  GtkLabel *best_label;
  SowArtView *mascot;
  SowDiceView *dice;
  SowDiceView *rolls;
  GtkLabel *total_label;
  GtkLabel *total_caption;
  SowConfetti *confetti;

  SowPigGame *game;
  /* For a person alone: their best before this game, and the search of the history for it. */
  guint best;
  GCancellable *searching;
};

G_DEFINE_FINAL_TYPE (SowPigTray, sow_pig_tray, GTK_TYPE_WIDGET)

static const SowPigLogEntry *
get_last_entry (SowPigTray *self)
{
  guint n_entries;
  const SowPigLogEntry *log = sow_pig_game_get_log (self->game, &n_entries);

  return n_entries > 0 ? &log[n_entries - 1] : NULL;
}

/* Whether one more roll would lose more than it gains, on average. */
static gboolean
is_risky (const SowPigState *state)
{
  SowPigDiceOdds dice = sow_pig_dice_odds_for_variant (state->settings.variant);
  double gain = 0;

  for (guint i = 0; i < dice.n_gains; i++)
    gain += dice.chances[i] * dice.points[i];

  /* An even bet, such as 20 at stake in plain Pig, counts as risky whichever way it is rounded. */
  return gain <= dice.failure * state->turn_total + 1e-9;
}

static void
update_mascot (SowPigTray *self, const SowPigLogEntry *last)
{
  const SowPigState *state = sow_pig_game_get_state (self->game);
  gboolean reacting = last != NULL && last->kind != SOW_PIG_LOG_ENTRY_ROLL &&
                      !sow_pig_game_get_rolling (self->game);
  SowPlayer *owner =
      sow_game_get_player (SOW_GAME (self->game), reacting ? last->seat : state->seat);
  const char *mood = is_risky (state) ? "nervous" : "waiting";
  g_autofree char *art = NULL;

  if (state->over)
    mood = "crowned";
  else if (reacting)
    mood = last->kind == SOW_PIG_LOG_ENTRY_BANK ? "pleased" : "stricken";

  art = g_strconcat ("mascot/body mascot/", mood, NULL);
  g_object_set (self->mascot, "art", art, "color", sow_player_get_color (owner), NULL);
}

static char *
word_news (SowPigTray *self, const SowPigLogEntry *last)
{
  const SowPigSettings *settings = sow_pig_game_get_settings (self->game);

  if (last == NULL)
    return sow_pig_settings_describe (settings);

  return sow_pig_log_entry_describe (
      last, settings->variant,
      sow_player_get_name (sow_game_get_player (SOW_GAME (self->game), last->seat)));
}

static void
update_headline (SowPigTray *self)
{
  const SowPigState *state = sow_pig_game_get_state (self->game);
  const char *name = sow_player_get_name (sow_game_get_current_player (SOW_GAME (self->game)));

  if (state->n_players > 1)
    sow_label_printf (self->headline_label, state->over ? _ ("%s wins!") : _ ("%s’s turn"), name);
  else if (state->over)
    sow_label_printf (self->headline_label,
                      ngettext ("Done in %u turn!", "Done in %u turns!", state->turns),
                      state->turns);
  else
    sow_label_printf (self->headline_label, _ ("Turn %u"), state->turns + 1);
}

static void
update_best (SowPigTray *self)
{
  const SowPigState *state = sow_pig_game_get_state (self->game);
  g_autofree char *text = sow_pig_best_describe (state, self->best);

  gtk_label_set_text (self->best_label, text);
  sow_widget_toggle_class (self->best_label, "beaten",
                           state->over && (self->best == 0 || state->turns <= self->best));
}

static void
find_best (SowDiskTask *task)
{
  sow_database_find_fewest_turns (task->database, task->object, sow_pig_best_compares, task->result,
                                  &task->error);
}

/* A history that cannot be read is reported when the game is saved, so here it only shows no best.
 */
static void
on_best_found (gpointer owner, SowDiskTask *task)
{
  SowPigTray *self = owner;

  self->best = *(guint *) task->result;
  update_best (self);
  gtk_widget_set_visible (GTK_WIDGET (self->best_label), task->error == NULL);
}

static void
look_for_best (SowPigTray *self)
{
  SowGame *game = SOW_GAME (self->game);
  g_autoptr (SowRecord) record = NULL;

  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  if (sow_game_get_n_players (game) > 1 || !sow_game_has_person (game))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->best_label), FALSE);
      return;
    }

  record = sow_record_copy (sow_game_get_record (game), 0);
  self->searching = g_cancellable_new ();
  sow_disk_task_run (self, &(SowDiskTask){ find_best, on_best_found, .object = record,
                                           .cancellable = self->searching,
                                           .result = g_new0 (guint, 1), .free_result = g_free });
}

static void
update (SowPigTray *self)
{
  const SowPigState *state = sow_pig_game_get_state (self->game);
  const SowPigLogEntry *last = get_last_entry (self);
  g_autofree char *news = word_news (self, last);

  update_headline (self);
  update_best (self);
  sow_label_printf (self->news_label, "%s", news);
  sow_label_printf (self->total_label, "%d",
                    state->over ? state->scores[state->seat] : state->turn_total);
  gtk_label_set_text (self->total_caption, state->over ? _ ("Final score") : _ ("Turn total"));
  sow_set_accessible_label (self, gtk_label_get_text (self->headline_label));
  update_mascot (self, last);
}

static void
on_rolling_changed (SowPigTray *self)
{
  if (!sow_pig_game_get_rolling (self->game))
    return;

  sow_sound_play (SOW_SOUND_ROLL);
  update (self);
}

static void
on_played (SowPigTray *self)
{
  SowPigLogEntryKind kind = get_last_entry (self)->kind;
  g_autofree char *announcement = NULL;

  update (self);
  announcement = g_strjoin (" ", gtk_label_get_text (self->news_label),
                            kind == SOW_PIG_LOG_ENTRY_ROLL || kind == SOW_PIG_LOG_ENTRY_WIN
                                ? NULL
                                : gtk_label_get_text (self->headline_label),
                            NULL);
  sow_announce (GTK_WIDGET (self), announcement);

  if (kind == SOW_PIG_LOG_ENTRY_WIN)
    {
      sow_sound_play (SOW_SOUND_WIN);
      sow_confetti_throw (self->confetti);
    }
  else if (kind != SOW_PIG_LOG_ENTRY_ROLL)
    sow_sound_play (kind == SOW_PIG_LOG_ENTRY_BANK ? SOW_SOUND_BANK : SOW_SOUND_BUST);
}

static void
sow_pig_tray_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_pig_tray_parent_class)->map (widget);

  /* A player may have been renamed while another page was shown. */
  update (SOW_PIG_TRAY (widget));
}

static void
sow_pig_tray_dispose (GObject *object)
{
  g_cancellable_cancel (SOW_PIG_TRAY (object)->searching);
  g_clear_object (&SOW_PIG_TRAY (object)->searching);
  g_clear_object (&SOW_PIG_TRAY (object)->game);
  gtk_widget_dispose_template (GTK_WIDGET (object), SOW_TYPE_PIG_TRAY);

  G_OBJECT_CLASS (sow_pig_tray_parent_class)->dispose (object);
}

static void
sow_pig_tray_class_init (SowPigTrayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_pig_tray_dispose;
  widget_class->map = sow_pig_tray_map;

  /* Not an AdwBin, which Tab passes by in newer versions of libadwaita. */
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_CONFETTI);
  g_type_ensure (SOW_TYPE_DICE_VIEW);
  gtk_widget_class_set_css_name (widget_class, "pig-tray");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/pig/sow-pig-tray.ui");
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, overlay);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, headline_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, news_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, best_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, mascot);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, dice);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, rolls);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, total_label);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, total_caption);
  gtk_widget_class_bind_template_child (widget_class, SowPigTray, confetti);
}

static void
sow_pig_tray_init (SowPigTray *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_pig_tray_set_game (SowPigTray *self, SowPigGame *game)
{
  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::rolling", G_CALLBACK (on_rolling_changed), self,
                           G_CONNECT_SWAPPED);

  sow_dice_view_set_game (self->dice, game);
  sow_dice_view_set_game (self->rolls, game);
  look_for_best (self);
  update (self);
}
