/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/class/sow-class-stage.h"

#include <glib/gi18n.h>

#include "pig/class/sow-class-info.h"
#include "ui/class/sow-class-dice.h"
#include "ui/class/sow-class-leaders.h"
#include "ui/common/fitted/sow-fitted-label.h"
#include "ui/common/sow-art-view.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-sound.h"
#include "ui/common/sow-widgets.h"
#include "ui/pig/sow-confetti.h"

/* The mascot frets from this roll of a round on. Fretting at the best total to sit down at would
 * give the lesson's answer away. */
#define TENSE_ROLL 3

struct _SowClassStage
{
  GtkWidget parent_instance;

  GtkWidget *overlay;
  SowFittedLabel *headline_label;
  SowFittedLabel *news_label;
  SowFittedLabel *total_label;
  SowFittedLabel *total_caption;
  GtkWidget *mascot;
  SowClassDice *dice;
  SowClassDice *rolls;
  SowClassLeaders *leaders;
  SowConfetti *confetti;

  SowClassGame *game;
};

enum
{
  PROP_NARROW = 1,
};

G_DEFINE_FINAL_TYPE (SowClassStage, sow_class_stage, GTK_TYPE_WIDGET)

static char *
word_headline (SowClassStage *self, const SowClassState *state)
{
  g_autofree char *round =
      g_strdup_printf (_ ("Round %d of %d"), state->round, state->rules.rounds);
  g_autofree char *standing = g_strdup_printf (
      ngettext ("%u standing", "%u standing", state->n_standing), state->n_standing);

  if (sow_class_state_is_over (state))
    return state->rules.on_paper ? g_strdup (_ ("Add up your scores!"))
                                 : sow_class_describe_winners (self->game);
  if (sow_class_state_is_round_over (state))
    return g_strdup_printf (_ ("Stand up for round %d!"), state->round + 1);

  return state->rules.on_paper ? g_steal_pointer (&round)
                               : g_strdup_printf ("%s · %s", round, standing);
}

static char *
word_news (SowClassStage *self, const SowClassState *state)
{
  if (sow_class_game_is_rolling (self->game))
    return g_strdup (_ ("Here it comes…"));
  if (sow_class_game_get_last_move (self->game) == NULL)
    /* Translators: %s is a game, such as Greedy Pig. */
    return g_strdup_printf (_ ("%s: everyone stand up!"), _ (state->rules.kind->title));

  return sow_class_info.describe_last_event (SOW_GAME (self->game));
}

static const char *
choose_art (const SowClassState *state)
{
  if (sow_class_state_is_over (state))
    return "mascot/body mascot/crowned";
  if (state->failure != 0)
    return "mascot/body mascot/stricken";
  if (state->n_standing == 0)
    return "mascot/body mascot/pleased";

  return state->rolls >= TENSE_ROLL ? "mascot/body mascot/nervous" : "mascot/body mascot/waiting";
}

static void
update_leaders (SowClassStage *self)
{
  sow_class_leaders_update (self->leaders, self->game);
}

static void
update (SowClassStage *self)
{
  const SowClassState *state = sow_class_game_get_state (self->game);
  g_autofree char *headline = word_headline (self, state);
  g_autofree char *news = word_news (self, state);

  sow_fitted_label_printf (self->headline_label, "%s", headline);
  sow_fitted_label_printf (self->news_label, "%s", news);
  sow_fitted_label_printf (self->total_label, "%d", state->total);
  /* Translators: these three stand under the round's total. */
  sow_fitted_label_printf (self->total_caption, "%s",
                           state->failure != 0     ? _ ("points lost")
                           : state->n_standing > 0 ? _ ("at stake")
                                                   : _ ("safe"));
  sow_widget_toggle_class (self, "lost", state->failure != 0);
  sow_widget_toggle_class (self, "over", sow_class_state_is_over (state));
  sow_set_accessible_label (self, headline);
  g_object_set (self->mascot, "art", choose_art (state), NULL);
  sow_widget_queue_update (self, G_CALLBACK (update_leaders));
}

static void
on_busy_changed (SowClassStage *self)
{
  if (!sow_class_game_is_rolling (self->game) ||
      sow_class_game_get_state (self->game)->rules.real_dice)
    return;

  sow_sound_play (SOW_SOUND_ROLL);
  update (self);
}

static void
on_played (SowClassStage *self)
{
  const SowClassState *state = sow_class_game_get_state (self->game);
  const SowClassMove *move = sow_class_game_get_last_move (self->game);
  g_autofree char *announcement = NULL;

  update (self);
  announcement = g_strjoin (" ", sow_fitted_label_get_text (self->news_label),
                            sow_class_state_is_round_over (state)
                                ? sow_fitted_label_get_text (self->headline_label)
                                : NULL,
                            NULL);
  sow_announce (GTK_WIDGET (self), announcement);

  if (sow_class_state_is_over (state))
    {
      sow_sound_play (SOW_SOUND_WIN);
      sow_confetti_throw (self->confetti);
    }
  else if (state->failure != 0)
    sow_sound_play (SOW_SOUND_BUST);
  else if (move->n_seats > 0 && move->kind != SOW_CLASS_MOVE_STAND)
    sow_sound_play (SOW_SOUND_BANK);
}

static void
sow_class_stage_dispose (GObject *object)
{
  g_clear_object (&SOW_CLASS_STAGE (object)->game);
  gtk_widget_dispose_template (GTK_WIDGET (object), SOW_TYPE_CLASS_STAGE);

  G_OBJECT_CLASS (sow_class_stage_parent_class)->dispose (object);
}

static void
sow_class_stage_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  SowClassStage *self = SOW_CLASS_STAGE (object);

  gtk_widget_set_visible (GTK_WIDGET (self->leaders), !g_value_get_boolean (value));
}

static void
sow_class_stage_class_init (SowClassStageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sow_class_stage_dispose;
  object_class->set_property = sow_class_stage_set_property;

  g_object_class_install_property (
      object_class, PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (SOW_TYPE_ART_VIEW);
  g_type_ensure (SOW_TYPE_CLASS_DICE);
  g_type_ensure (SOW_TYPE_CLASS_LEADERS);
  g_type_ensure (SOW_TYPE_CONFETTI);
  g_type_ensure (SOW_TYPE_FITTED_LABEL);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "class-stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/class/sow-class-stage.ui");
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, overlay);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, headline_label);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, news_label);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, total_label);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, total_caption);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, mascot);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, dice);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, rolls);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, leaders);
  gtk_widget_class_bind_template_child (widget_class, SowClassStage, confetti);
}

static void
sow_class_stage_init (SowClassStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* A pupil may have been renamed while another page was shown. */
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}

void
sow_class_stage_set_game (SowClassStage *self, SowClassGame *game)
{
  sow_follow_object (self, &self->game, game);
  g_signal_connect_object (game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::busy", G_CALLBACK (on_busy_changed), self,
                           G_CONNECT_SWAPPED);

  sow_class_dice_set_game (self->dice, game);
  sow_class_dice_set_game (self->rolls, game);
  update (self);
}
