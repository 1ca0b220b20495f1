/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/room/sow-network.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "ui/common/sow-services.h"

#define ADDRESS_KEY "room-address"

/* The first keeps a room's address the same from day to day. 0 is any free port. */
static const guint16 ports[] = { 7444, 0 };

/* Containers, virtual machines and tunnels have private addresses that no phone can reach. */
static gboolean
is_virtual (const char *interface)
{
  static const char *const prefixes[] = {
    "br-", "docker", "lxc",  "lxd",   "podman", "tailscale", "tap",
    "tun", "vbox",   "veth", "virbr", "vmnet",  "wg",        "zt",
  };

  for (guint i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (interface, prefixes[i]))
      return TRUE;

  return FALSE;
}

static int
rank (const SowAddress *self)
{
  if (g_inet_address_get_is_loopback (self->address))
    return 5;
  if (g_inet_address_get_family (self->address) != G_SOCKET_FAMILY_IPV4)
    return 4;
  if (is_virtual (self->interface))
    return 3;
  if (g_inet_address_get_is_link_local (self->address))
    return 2;

  return g_inet_address_get_is_site_local (self->address) ? 0 : 1;
}

int
sow_address_compare (const SowAddress *a, const SowAddress *b)
{
  return rank (a) - rank (b);
}

static void
clear_address (gpointer data)
{
  SowAddress *self = data;

  g_object_unref (self->address);
  g_free (self->interface);
}

/* NULL for an address that another device's browser cannot use. */
static GInetAddress *
read_address (const struct ifaddrs *entry)
{
  const struct sockaddr_in *ipv4 = (gconstpointer) entry->ifa_addr;
  const struct sockaddr_in6 *ipv6 = (gconstpointer) entry->ifa_addr;

  if (entry->ifa_addr == NULL ||
      (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) != (IFF_UP | IFF_RUNNING))
    return NULL;
  if (entry->ifa_addr->sa_family == AF_INET)
    return g_inet_address_new_from_bytes ((const guint8 *) &ipv4->sin_addr, G_SOCKET_FAMILY_IPV4);
  if (entry->ifa_addr->sa_family == AF_INET6 && !IN6_IS_ADDR_LINKLOCAL (&ipv6->sin6_addr))
    return g_inet_address_new_from_bytes (ipv6->sin6_addr.s6_addr, G_SOCKET_FAMILY_IPV6);

  return NULL;
}

GArray *
sow_network_list_addresses (void)
{
  GArray *addresses = g_array_new (FALSE, FALSE, sizeof (SowAddress));
  SowAddress loopback = { g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4), g_strdup ("lo") };
  struct ifaddrs *entries;

  g_array_set_clear_func (addresses, clear_address);
  g_array_append_val (addresses, loopback);
  if (getifaddrs (&entries) != 0)
    return addresses;

  for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
    {
      GInetAddress *address = read_address (entry);

      if (address != NULL)
        g_array_append_vals (addresses,
                             &(SowAddress){ address, g_utf8_make_valid (entry->ifa_name, -1) }, 1);
    }

  freeifaddrs (entries);
  g_array_sort (addresses, (GCompareFunc) sow_address_compare);

  return addresses;
}

static GInetAddress *
choose_address (void)
{
  g_autofree char *remembered = g_settings_get_string (sow_get_settings (), ADDRESS_KEY);
  g_autoptr (GArray) addresses = sow_network_list_addresses ();
  guint chosen = 0;

  for (guint i = 0; i < addresses->len; i++)
    {
      g_autofree char *text =
          g_inet_address_to_string (g_array_index (addresses, SowAddress, i).address);

      if (g_str_equal (text, remembered))
        chosen = i;
    }

  return g_object_ref (g_array_index (addresses, SowAddress, chosen).address);
}

/* Moves the room at @room, or opens one there if that is NULL. */
static gboolean
listen_at (SowRoom **room, GInetAddress *address, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (ports); i++)
    {
      g_autoptr (GSocketAddress) place = g_inet_socket_address_new (address, ports[i]);
      GError **told = i + 1 == G_N_ELEMENTS (ports) ? error : NULL;

      if (*room != NULL ? sow_room_move (*room, G_INET_SOCKET_ADDRESS (place), told)
                        : (*room = sow_room_new (G_INET_SOCKET_ADDRESS (place), told)) != NULL)
        return TRUE;
    }

  return FALSE;
}

SowRoom *
sow_network_open_room (GInetAddress **address, GError **error)
{
  SowRoom *room = NULL;

  *address = choose_address ();
  listen_at (&room, *address, error);

  return room;
}

gboolean
sow_network_move_room (SowRoom *room, GInetAddress *address, GError **error)
{
  g_autofree char *text = g_inet_address_to_string (address);

  if (!listen_at (&room, address, error))
    return FALSE;

  g_settings_set_string (sow_get_settings (), ADDRESS_KEY, text);

  return TRUE;
}
