/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/chart/sow-verdict-view.h"

struct _SowVerdictView
{
  AdwBin parent_instance;

  GtkLabel *answer_label;
  GtkLabel *reason_label;
  GtkWidget *details_expander;
  GtkLabel *details_label;
};

G_DEFINE_FINAL_TYPE (SowVerdictView, sow_verdict_view, ADW_TYPE_BIN)

static void
sow_verdict_view_class_init (SowVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "verdict-view");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/chart/sow-verdict-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SowVerdictView, answer_label);
  gtk_widget_class_bind_template_child (widget_class, SowVerdictView, reason_label);
  gtk_widget_class_bind_template_child (widget_class, SowVerdictView, details_expander);
  gtk_widget_class_bind_template_child (widget_class, SowVerdictView, details_label);
}

static void
sow_verdict_view_init (SowVerdictView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_verdict_view_set_verdict (SowVerdictView *self, const char *verdict)
{
  g_autofree char *answer = g_strndup (verdict, strcspn (verdict, "\n"));
  g_autofree char *reason = g_strdup (verdict + strlen (answer));
  char *details = strstr (reason, "\n\n");

  gtk_widget_set_visible (self->details_expander, details != NULL);
  if (details != NULL)
    {
      gtk_label_set_text (self->details_label, details + 2);
      *details = '\0';
    }

  gtk_label_set_text (self->answer_label, answer);
  gtk_label_set_text (self->reason_label, g_strstrip (reason));
  gtk_widget_set_visible (GTK_WIDGET (self->reason_label), *reason != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self), *answer != '\0');
}

const char *
sow_verdict_view_get_answer (SowVerdictView *self)
{
  return gtk_label_get_text (self->answer_label);
}
