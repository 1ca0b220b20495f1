/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/sow-help-text.h"

#include <glib/gi18n.h>

const SowHelpStep sow_help_pig[] = {
  { "help/roll", N_ ("Roll"),
    N_ ("Your turn starts with a roll. Each face is added to your turn total, and you may roll as "
        "often as you dare. Press R or Space.") },
  { "mascot/body mascot/stricken", N_ ("Beware the 1"),
    N_ ("A 1 ends your turn and loses the turn total. Roll 5, 2 and then 1, and you score "
        "nothing.") },
  { "mascot/body mascot/pleased", N_ ("Hold"),
    N_ ("Holding banks the turn total and passes the die on. Roll 4, 5 and 3 and hold, and 12 "
        "points are yours. Press H or Enter.") },
  { "mascot/body mascot/crowned", N_ ("Win"),
    N_ ("The first to bank the goal wins. Afterwards, Review tells how much was luck and how much "
        "was skill.") },
  { "mascot/body mascot/nervous", N_ ("Get Some Help"),
    N_ ("Press Coach, or C, to see your chance to win after each move, and why. In New Game, a "
        "player’s menu gives them starting points, so that a child can take on an adult.") },
  { NULL },
};

const SowHelpStep sow_help_artillery[] = {
  { "help/aim", N_ ("Aim and Fire"),
    N_ ("Up and Down set the angle, Right and Left the velocity, and Shift makes the steps fine. "
        "You can also drag on the field. Space fires.") },
  { "sprites/explosion-hit", N_ ("Classic"),
    N_ ("Two tanks take turns on flat ground, and one hit wins. A faint trace of your last shot "
        "helps you to correct the next.") },
  { "help/wind", N_ ("Battle"),
    N_ ("Up to eight tanks fight among hills, alone or in teams. Wind pushes shells, blasts dig "
        "the ground, and your own shells hurt you too. The last side left wins the round.") },
  { "sprites/shield", N_ ("Before You Fire"),
    N_ ("In a Battle, A and D drive while the fuel lasts, Q and E change the weapon, and S raises "
        "a shield. None of that ends your turn.") },
  { "artillery/art/draft", N_ ("Draft"),
    N_ ("Take turns to pick weapons, then fire each of yours once. "
        "Damage scores points, and the most points win.") },
  { "artillery/art/star", N_ ("Missions"),
    N_ ("The first missions teach the game, and the last are hard. Win in no more shots than par "
        "for three stars.") },
  { "sprites/tank-base", N_ ("Get Some Help"),
    N_ ("Try every weapon under Practice. In New Game, a player’s menu "
        "gives them a preview of the shell’s path, or more health.") },
  { NULL },
};

const SowHelpStep sow_help_lab[] = {
  { "help/intervals", N_ ("Which Strategy Is Better?"),
    N_ ("In a tournament every pair of strategies plays many games. A dot is the share that one "
        "of them won, and its bar shows how far luck may have pushed it. More games make the bar "
        "shorter. For Pig, the Lab also works out the exact share.") },
  { "help/sweep", N_ ("Which Number Is Best?"),
    N_ ("Best Number tries a strategy with each number in a range, such as holding at 10 up to "
        "holding at 35, and marks the best.") },
  { "help/policy", N_ ("When Should I Hold?"),
    N_ ("Roll or Hold shows where a strategy rolls and where it holds, and marks where that "
        "differs from the best play.") },
  { "help/rule", N_ ("Can I Do Better?"),
    N_ ("Write when to hold, such as “stop at 30 if behind, otherwise at 20”, and see its exact win "
        "rate as you type. Then play against it. A whole class’s strategies can be imported or "
        "pasted from a spreadsheet.") },
  { NULL },
};

const SowHelpStep sow_help_class[] = {
  { "help/roll", N_ ("Everyone Stands"),
    N_ ("One roll counts for all who stand, and is added to the round’s total. Press Space to "
        "roll. In New Game, paste the class’s names, or leave them out and score on paper.") },
  { "mascot/body mascot/pleased", N_ ("Sit Down to Bank"),
    N_ ("After any roll, anyone may sit down and bank the total. Click their name, or type its "
        "first letters and press Enter. Ctrl+Z undoes any entry.") },
  { "mascot/body mascot/stricken", N_ ("Beware the 1"),
    N_ ("A 1 ends the round, and all who still stand get nothing from it. In SKUNK there are two "
        "dice, and two 1s take their whole score as well.") },
  { "mascot/body mascot/crowned", N_ ("Win"),
    N_ ("The highest total after the last round wins. Afterwards, the charts set everyone’s total "
        "beside an earlier game, and tell whether a 1 is ever due.") },
  { NULL },
};

const SowHelpStep sow_help_room[] = {
  { "help/room", N_ ("Phones as Controllers"),
    N_ ("Choose Open a Room in the main menu, or press Ctrl+J. Everyone on the same network scans "
        "the picture, or types the address and the code into a browser. There is nothing to install.") },
  { "help/roll", N_ ("Play Together"),
    N_ ("The buttons under the names start a game with those who have joined, or collect their "
        "strategies in the Lab. People at the keyboard and computers can play too. Everyone has the "
        "seat with their name.") },
  { "mascot/body mascot/waiting", N_ ("Look After the Room"),
    N_ ("The button with the phone brings the room’s screen back. Click a name there to rename or "
        "remove someone, or to let a computer play for them. Lock keeps anyone else out.") },
  { "mascot/body mascot/nervous", N_ ("If Nobody Can Join"),
    N_ ("Many school networks keep devices apart. Connect this computer and the devices to a phone’s "
        "hotspot, and choose the new address under Network.") },
  { NULL },
};
