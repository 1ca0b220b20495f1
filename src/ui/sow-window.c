/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-window.h"

#include <glib/gi18n.h>

#include "ui/artillery/sow-artillery-page.h"
#include "ui/class/sow-class-page.h"
#include "ui/common/game/sow-game-keys.h"
#include "ui/common/game/sow-game-page.h"
#include "ui/common/sow-notify.h"
#include "ui/common/sow-services.h"
#include "ui/common/sow-widgets.h"
#include "ui/lab/sow-lab-page.h"
#include "ui/pig/sow-pig-page.h"
#include "ui/players/sow-players-page.h"
#include "ui/room/sow-network.h"
#include "ui/room/sow-room-button.h"
#include "ui/room/sow-room-page.h"
#include "ui/sow-window-actions.h"

/* The room's screen is a page without a tab, for as long as a room is open. */
#define ROOM_PAGE "room"

struct _SowWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *game_buttons;
  GtkMenuButton *menu_button;
  GMenuModel *primary_menu;
  GMenu *room_section;
  SowRoomButton *room_button;
  GtkLabel *problem_label;
  AdwViewStack *stack;
  AdwSqueezer *switchers;
  AdwViewSwitcher *compact_switcher;
  AdwViewSwitcherBar *switcher_bar;

  SowRoom *room;
};

G_DEFINE_FINAL_TYPE (SowWindow, sow_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct
{
  const char *name;
  const char *title;
  const char *icon_name;
  GType (*get_type) (void);
} pages[] = {
  { "pig", N_ ("Pig"), "sow-pig-symbolic", sow_pig_page_get_type },
  { "artillery", N_ ("Artillery"), "sow-artillery-symbolic", sow_artillery_page_get_type },
  { "lab", N_ ("Lab"), "sow-lab-symbolic", sow_lab_page_get_type },
  { "players", N_ ("Players"), "sow-players-symbolic", sow_players_page_get_type },
  { "class", N_ ("Class"), "sow-class-symbolic", sow_class_page_get_type },
};

/* Pages are made late, so that starting costs one page and not all. */
static GtkWidget *
get_page (SowWindow *self)
{
  AdwBin *holder = ADW_BIN (adw_view_stack_get_visible_child (self->stack));

  if (adw_bin_get_child (holder) == NULL)
    adw_bin_set_child (
        holder, g_object_new (sow_window_get_page_type (sow_window_get_page_name (self)), NULL));

  return adw_bin_get_child (holder);
}

/* The stack puts the focus back where it last was in a page, even if that is now hidden. */
static gboolean
shows_focus (SowWindow *self, GtkWidget *page)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return focus != NULL && gtk_widget_get_mapped (focus) && gtk_widget_is_ancestor (focus, page);
}

static gboolean
focus_page (GtkWidget *page)
{
  return SOW_IS_GAME_PAGE (page) ? gtk_widget_grab_focus (page)
                                 : gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

/* The guests take part in what the page on show has for them. On a page that has nothing they stay
 * where they were, so that a look at the room's screen or the players costs nobody their seat. */
static void
lead_guests_to (SowWindow *self, GtkWidget *page)
{
  if (SOW_IS_GAME_PAGE (page))
    sow_game_page_set_room (SOW_GAME_PAGE (page), self->room);
  else if (SOW_IS_LAB_PAGE (page))
    sow_lab_page_set_room (SOW_LAB_PAGE (page), self->room);
}

static void
enter_page (SowWindow *self)
{
  GtkWidget *page = get_page (self);
  GActionMap *actions =
      SOW_IS_GAME_PAGE (page) ? sow_game_page_get_actions (SOW_GAME_PAGE (page)) : NULL;

  gtk_widget_insert_action_group (GTK_WIDGET (self), "game",
                                  actions != NULL ? G_ACTION_GROUP (actions) : NULL);
  if (SOW_IS_ROOM_PAGE (page))
    gtk_stack_set_visible_child_name (self->game_buttons, "back");
  else
    {
      gtk_stack_set_visible_child_name (self->game_buttons, actions != NULL ? "shown" : "hidden");
      g_settings_set_string (sow_get_settings (), "page", sow_window_get_page_name (self));
    }
  if (self->room != NULL)
    lead_guests_to (self, page);

  if (actions != NULL || !shows_focus (self, page))
    {
      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      focus_page (page);
    }
}

static void
on_page_changed (SowWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    enter_page (self);
}

static void
show_whether_open (SowWindow *self)
{
  GAction *close_room = g_action_map_lookup_action (G_ACTION_MAP (self), "close-room");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (close_room), self->room != NULL);
  sow_room_button_set_room (self->room_button, self->room);
  g_menu_remove_all (self->room_section);
  g_menu_append (self->room_section,
                 self->room != NULL ? _ ("Show or Hide the Roo_m") : _ ("Open a Roo_m"),
                 "win.room");
  if (self->room != NULL)
    g_menu_append (self->room_section, _ ("_Close Room"), "win.close-room");
}

static gboolean
open_room (SowWindow *self)
{
  g_autoptr (GInetAddress) address = NULL;
  g_autoptr (GError) error = NULL;
  GtkWidget *page;

  self->room = sow_network_open_room (&address, &error);
  if (self->room == NULL)
    {
      sow_show_error (GTK_WIDGET (self), _ ("Could Not Open a Room"), error->message);
      return FALSE;
    }

  lead_guests_to (self, get_page (self));
  page = sow_room_page_new (self->room, address);
  adw_view_stack_add_named (self->stack, g_object_new (ADW_TYPE_BIN, "child", page, NULL),
                            ROOM_PAGE);
  show_whether_open (self);

  return TRUE;
}

static void
show_last_page (SowWindow *self)
{
  g_autofree char *page = g_settings_get_string (sow_get_settings (), "page");

  adw_view_stack_set_visible_child_name (self->stack, page);
}

static gboolean
place_switcher (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SowWindow *self = SOW_WINDOW (widget);
  GtkWidget *fitting = adw_squeezer_get_visible_child (self->switchers);
  gboolean needs_bar = !ADW_IS_VIEW_SWITCHER (fitting);

  /* Most windows are never narrow, so these two get their buttons late. */
  if (fitting == GTK_WIDGET (self->compact_switcher))
    adw_view_switcher_set_stack (self->compact_switcher, self->stack);
  else if (needs_bar)
    adw_view_switcher_bar_set_stack (self->switcher_bar, self->stack);

  /* It does not slide: GTK can leave a page undrawn that rearranges itself during the slide. */
  gtk_widget_set_visible (GTK_WIDGET (self->switcher_bar), needs_bar);

  return G_SOURCE_REMOVE;
}

/* This comes in the middle of a layout, too late to make room for the bar. */
static void
on_switcher_changed (SowWindow *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), place_switcher, NULL, NULL);
}

static void
fill_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

static void
on_problem_changed (SowWindow *self)
{
  g_autofree char *problem = sow_database_dup_problem (sow_get_database ());
  g_autofree char *text = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->problem_label), problem != NULL);
  if (problem == NULL)
    return;

  /* Translators: %s is a sentence that says why. */
  text = g_strdup_printf (_ ("Games are not being saved. %s"), problem);
  gtk_label_set_text (self->problem_label, text);
  sow_announce (GTK_WIDGET (self), text);
}

static void
on_database_set_aside (SowWindow *self)
{
  g_autofree char *path = sow_database_dup_set_aside_path (sow_get_database ());
  g_autofree char *place = g_filename_display_name (path);
  g_autofree char *text =
      g_strdup_printf (_ ("A new file has been begun. The damaged one has been kept as %s"), place);

  sow_show_error (GTK_WIDGET (self), _ ("The File of Saved Games Was Damaged"), text);
}

/* Another program may have saved players or rules while the window was in the background. */
static void
on_active_changed (SowWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    sow_saved_lists_reload (sow_get_saved_lists ());
}

/* With its page in place, the window is measured once and not twice. */
static void
sow_window_show (GtkWidget *widget)
{
  get_page (SOW_WINDOW (widget));
  GTK_WIDGET_CLASS (sow_window_parent_class)->show (widget);
}

static void
sow_window_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sow_window_parent_class)->map (widget);
  enter_page (SOW_WINDOW (widget));
}

/* When whatever had the focus has gone, GTK would start again from the header bar. */
static gboolean
sow_window_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction == GTK_DIR_TAB_FORWARD && gtk_widget_get_mapped (widget) &&
      gtk_window_get_focus (GTK_WINDOW (widget)) == NULL &&
      focus_page (get_page (SOW_WINDOW (widget))))
    return TRUE;

  return GTK_WIDGET_CLASS (sow_window_parent_class)->focus (widget, direction);
}

static gboolean
sow_window_close_request (GtkWindow *window)
{
  /* Hiding pauses the game, which can change a tooltip. GTK 4.8 leaks if that happens as it
   * destroys the window. */
  gtk_widget_hide (GTK_WIDGET (window));

  return GTK_WINDOW_CLASS (sow_window_parent_class)->close_request (window);
}

/* GtkWindow:maximized is a construct property, so its default would overwrite a value that was
 * set in the init function. */
static void
sow_window_constructed (GObject *object)
{
  GSettings *settings = sow_get_settings ();

  G_OBJECT_CLASS (sow_window_parent_class)->constructed (object);

  g_settings_bind (settings, "window-width", object, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", object, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", object, "maximized", G_SETTINGS_BIND_DEFAULT);
}

static void
sow_window_dispose (GObject *object)
{
  if (SOW_WINDOW (object)->room != NULL)
    sow_room_close (SOW_WINDOW (object)->room);
  g_clear_object (&SOW_WINDOW (object)->room);

  /* GTK 4.8 never frees a window's actions, and this one holds every page. */
  g_action_map_remove_action (G_ACTION_MAP (object), "page");

  G_OBJECT_CLASS (sow_window_parent_class)->dispose (object);
}

static void
sow_window_class_init (SowWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sow_window_constructed;
  G_OBJECT_CLASS (klass)->dispose = sow_window_dispose;
  widget_class->show = sow_window_show;
  widget_class->map = sow_window_map;
  widget_class->focus = sow_window_focus;
  GTK_WINDOW_CLASS (klass)->close_request = sow_window_close_request;

  g_type_ensure (SOW_TYPE_ROOM_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/sowitzer/Sowitzer/sow-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SowWindow, game_buttons);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, room_section);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, room_button);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, problem_label);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, switchers);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, compact_switcher);
  gtk_widget_class_bind_template_child (widget_class, SowWindow, switcher_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_switcher_changed);
}

static void
sow_window_init (SowWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    adw_view_stack_add_titled_with_icon (self->stack, adw_bin_new (), pages[i].name,
                                         _ (pages[i].title), pages[i].icon_name);
  sow_window_translate_accels (GTK_WINDOW (self));
  sow_window_add_actions (self, self->stack);
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self->primary_menu, NULL);
  show_whether_open (self);
  show_last_page (self);

  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect_object (sow_get_database (), "notify::problem", G_CALLBACK (on_problem_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sow_get_database (), "notify::set-aside-path",
                           G_CALLBACK (on_database_set_aside), self, G_CONNECT_SWAPPED);
}

SowWindow *
sow_window_new (GtkApplication *application)
{
  return g_object_new (SOW_TYPE_WINDOW, "application", application, NULL);
}

GType
sow_window_get_page_type (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name))
      return pages[i].get_type ();

  g_return_val_if_reached (G_TYPE_INVALID);
}

GtkWidget *
sow_window_show_page (SowWindow *self, const char *name)
{
  g_return_val_if_fail (SOW_IS_WINDOW (self), NULL);

  adw_view_stack_set_visible_child_name (self->stack, name);
  return get_page (self);
}

const char *
sow_window_get_page_name (SowWindow *self)
{
  g_return_val_if_fail (SOW_IS_WINDOW (self), NULL);

  return adw_view_stack_get_visible_child_name (self->stack);
}

void
sow_window_present_dialog (SowWindow *self, GtkWindow *dialog)
{
  GtkWidget *page = get_page (self);

  if (SOW_IS_GAME_PAGE (page))
    sow_game_page_present_dialog (SOW_GAME_PAGE (page), dialog);
  else
    sow_present_dialog (page, dialog);
}

SowRoom *
sow_window_get_room (SowWindow *self)
{
  return self->room;
}

void
sow_window_toggle_room (SowWindow *self)
{
  if (SOW_IS_ROOM_PAGE (get_page (self)))
    show_last_page (self);
  else if (self->room != NULL || open_room (self))
    sow_window_show_page (self, ROOM_PAGE);
}

void
sow_window_close_room (SowWindow *self)
{
  g_return_if_fail (self->room != NULL);

  sow_room_close (self->room);
  g_clear_object (&self->room);
  show_whether_open (self);
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    lead_guests_to (self, adw_bin_get_child (ADW_BIN (
                              adw_view_stack_get_child_by_name (self->stack, pages[i].name))));

  show_last_page (self);
  adw_view_stack_remove (self->stack, adw_view_stack_get_child_by_name (self->stack, ROOM_PAGE));
}
