/* SPDX-License-Identifier: MIT */

/* Hides the computer's networks, through the linker's --wrap, so that a room can only be opened on
 * the loopback address, even by a test that clicks at random. */

#include <ifaddrs.h>

__typeof__ (getifaddrs) __wrap_getifaddrs;

int
__wrap_getifaddrs (struct ifaddrs **entries)
{
  return -1;
}
