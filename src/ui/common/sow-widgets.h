/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Small things that GTK leaves to applications. */

void sow_widget_toggle_class (gpointer widget, const char *css_class, gboolean on);

/* Sets plain text, never markup. */
void sow_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Makes the reference at @field one to @object, and disconnects @self from the object before. */
void sow_follow_object (gpointer self, gpointer field, gpointer object);

/* Calls @update with @widget just before that is next laid out, once however often it is asked. */
void sow_widget_queue_update (gpointer widget, GCallback update);

/* Whether the desktop wants decoration to move. */
gboolean sow_widget_may_animate (gpointer widget);

/* Lets a drop-down of strings cut its text short rather than widen its window. */
void sow_drop_down_allow_shrinking (GtkDropDown *drop_down);

/* Has a combo row of strings wrap its subtitle rather than cut its choice short. */
void sow_combo_row_forbid_shrinking (AdwComboRow *row);

/* Has a whole number that is typed into @spin count at once, and not only when the focus leaves. */
void sow_spin_button_follow_typing (GtkSpinButton *spin);

/* Folds @flap and hides its side pane, or unfolds it and shows the pane. */
void sow_flap_set_folded (AdwFlap *flap, gboolean folded);

/* Scrolls to @widget once it has been laid out. A viewport follows the focus by itself, but not
 * into a widget that is too new to have a place. */
void sow_widget_scroll_into_view (GtkWidget *widget);

/* Presents @dialog, modal, over @widget's window and no larger than it. */
void sow_present_dialog (GtkWidget *widget, GtkWindow *dialog);

/* For a container whose @grab_focus picks one of its children. With that method alone, Tab would
 * skip the children before that one, and Shift+Tab could never leave. */
void sow_widget_class_delegate_focus (GtkWidgetClass *widget_class,
                                      gboolean (*grab_focus) (GtkWidget *widget));

G_END_DECLS
