/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/lab/hand-in/sow-hand-in-panel.h"

#include <glib/gi18n.h>

#include "ui/common/sow-widgets.h"
#include "ui/common/sow-wrap-box.h"

#define MAX_NAME_WIDTH_CHARS 20

/* More would push the results out of sight. A larger room shows only who is still missing. */
#define MAX_CHIPS 40

struct _SowHandInPanel
{
  AdwBin parent_instance;

  GtkToggleButton *names_button;
  GtkLabel *count_label;
  GtkWidget *open_switch;
  GtkWidget *names_box;

  SowHandInActivity *hand_in;
  /* NULL without a room. */
  GListModel *guests;
};

G_DEFINE_FINAL_TYPE (SowHandInPanel, sow_hand_in_panel, ADW_TYPE_BIN)

static GtkWidget *
append_chip (SowHandInPanel *self)
{
  GtkWidget *chip = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", MAX_NAME_WIDTH_CHARS, NULL);

  gtk_widget_add_css_class (chip, "guest-chip");
  gtk_widget_set_parent (chip, self->names_box);

  return chip;
}

static void
show_guest (GtkWidget *chip, const char *name, gboolean done)
{
  g_autofree char *text = g_strconcat (done ? "✓ " : "", name, NULL);

  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (chip)), text))
    gtk_label_set_text (GTK_LABEL (chip), text);
  sow_widget_toggle_class (chip, "done", done);
}

static void
update (SowHandInPanel *self)
{
  guint n_guests = self->guests != NULL ? g_list_model_get_n_items (self->guests) : 0;
  GtkWidget *chip = gtk_widget_get_first_child (self->names_box);
  guint n_done = 0;
  guint n_chips = 0;

  for (guint i = 0; i < n_guests; i++)
    {
      g_autoptr (SowGuest) guest = g_list_model_get_item (self->guests, i);
      gboolean done = sow_hand_in_activity_has_entry (self->hand_in, sow_guest_get_name (guest));

      n_done += done;
      if (n_chips == MAX_CHIPS || (done && n_guests > MAX_CHIPS))
        continue;

      if (chip == NULL)
        chip = append_chip (self);
      show_guest (chip, sow_guest_get_name (guest), done);
      chip = gtk_widget_get_next_sibling (chip);
      n_chips++;
    }

  for (GtkWidget *next; chip != NULL; chip = next)
    {
      next = gtk_widget_get_next_sibling (chip);
      gtk_widget_unparent (chip);
    }

  gtk_widget_set_visible (self->names_box,
                          n_chips > 0 && gtk_toggle_button_get_active (self->names_button));
  if (n_guests == 0)
    gtk_label_set_text (self->count_label, _ ("Waiting for pupils to join"));
  else
    /* Translators: how many of the pupils in a room have handed in a strategy. */
    sow_label_printf (self->count_label, _ ("Handed in: %u of %u"), n_done, n_guests);
}

static void
queue_update (SowHandInPanel *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    sow_widget_queue_update (self, G_CALLBACK (update));
}

static void
sow_hand_in_panel_dispose (GObject *object)
{
  SowHandInPanel *self = SOW_HAND_IN_PANEL (object);

  sow_follow_object (self, &self->hand_in, NULL);
  sow_follow_object (self, &self->guests, NULL);

  G_OBJECT_CLASS (sow_hand_in_panel_parent_class)->dispose (object);
}

static void
sow_hand_in_panel_class_init (SowHandInPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sow_hand_in_panel_dispose;

  g_type_ensure (SOW_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "hand-in-panel");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/sowitzer/Sowitzer/lab/hand-in/sow-hand-in-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SowHandInPanel, names_button);
  gtk_widget_class_bind_template_child (widget_class, SowHandInPanel, count_label);
  gtk_widget_class_bind_template_child (widget_class, SowHandInPanel, open_switch);
  gtk_widget_class_bind_template_child (widget_class, SowHandInPanel, names_box);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
sow_hand_in_panel_init (SowHandInPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sow_hand_in_panel_set_activity (SowHandInPanel *self, SowHandInActivity *hand_in)
{
  sow_follow_object (self, &self->hand_in, hand_in);
  g_signal_connect_swapped (hand_in, "changed", G_CALLBACK (queue_update), self);
  g_object_bind_property (hand_in, "open", self->open_switch, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

void
sow_hand_in_panel_set_room (SowHandInPanel *self, SowRoom *room)
{
  sow_follow_object (self, &self->guests, room != NULL ? sow_room_get_guests (room) : NULL);
  if (room != NULL)
    g_signal_connect_swapped (self->guests, "items-changed", G_CALLBACK (queue_update), self);

  gtk_widget_set_visible (GTK_WIDGET (self), room != NULL);
  update (self);
}
