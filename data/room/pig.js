// SPDX-License-Identifier: MIT
// A seat at Pig.

import { nameFace, stage } from './dice.js';
import { announce, button, el, enable, setText } from './dom.js';
import { _, format, ngettext } from './i18n.js';
/** @import { Dice, Link, Mood, PigView, Screen } from './types.js' */

/** @param {PigView} view */
function describe({ last, players, seat, turns, dice, faces, real_dice }) {
  if (!last)
    return real_dice ? _('Throw, then tap what came up') : '';

  const { name } = players[last.seat];
  const shown = faces.map((face) => nameFace(dice, face)).join(' + ');

  switch (last.outcome) {
    case 'roll':
      return format(_('%s gets %s.'), name, shown);
    case 'bust':
      return last.points ? format(_('%s gets %s and loses %d.'), name, shown, last.points)
        : format(_('%s gets %s and scores nothing.'), name, shown);
    case 'wipe-out':
      return format(_('%s gets %s and goes back to 0.'), name, shown);
    case 'bank':
      return format(_('%s banks %d.'), name, last.points);
  }
  if (players.length === 1)
    return format(ngettext('You made it in %d turn!', 'You made it in %d turns!', turns), turns);
  return last.seat === seat ? _('You win!') : format(_('%s wins!'), name);
}

/** @param {PigView} view @returns {Mood} */
function getMood({ last, seat, over, place, rolling }) {
  if (over)
    return place === 1 ? 'crowned' : 'pleased';
  if (rolling)
    return 'nervous';
  if (last?.seat !== seat)
    return 'waiting';
  return last.outcome === 'roll' || last.outcome === 'bank' ? 'pleased' : 'stricken';
}

/** @param {PigView} view */
function drawScores({ players, scores, goal, total, turn, seat }) {
  return players.map(({ name, color }, i) => {
    const current = `${i === turn}`;
    const row = el('li', { class: 'card row', 'data-color': color, 'aria-current': current },
      el(i === seat ? 'b' : 'span', { class: 'clip' }, name), el('b', {}, `${scores[i]}`));

    row.style.setProperty('--banked', `${100 * scores[i] / goal}%`);
    row.style.setProperty('--staked', `${100 * (scores[i] + (i === turn ? total : 0)) / goal}%`);
    return row;
  });
}

/**
 * A row of keys for each real die. The roll is made once every row has one down.
 * @param {Dice} dice @param {Link} link
 */
function drawKeys(dice, link) {
  /** @type {number[]} */
  const faces = Array(dice.count).fill(0);
  const mark = () => rows.forEach((row, die) => [...row.children].forEach((key, i) =>
    key.setAttribute('aria-pressed', `${faces[die] === i + 1}`)));
  const rows = faces.map((none, die) =>
    el('div', { class: 'keys', role: 'group', 'aria-label': format(_('Die %d'), die + 1) },
      ...Array.from({ length: dice.faces }, (key, i) => button(nameFace(dice, i + 1), async () => {
        faces[die] = i + 1;
        mark();
        if (faces.every(Boolean))
          await link.send('roll', { faces }).finally(() => faces.fill(0) && mark());
      }))));

  return rows;
}

/** @param {Link} link @returns {Screen<PigView>} */
export default function (link) {
  const heading = el('p', { class: 'dim' });
  const scores = el('ul', { class: 'scores' });
  const dice = stage(_('Turn Total'));
  const news = el('p', { class: 'news' });
  const keys = el('div', { class: 'stack' });
  const roll = button(_('Roll'), () => link.send('roll'), 'primary big roll');
  const hold = button(_('Hold'), () => link.send('hold'), 'big hold');
  const buttons = el('div', { class: 'row' }, roll, hold);
  const element = el('div', { class: 'dice-game pig' },
    el('div', { class: 'stack' }, heading, scores), dice.element,
    el('div', { class: 'stack' }, news, keys, buttons));
  let keysFor = '';

  return {
    element,
    update(view) {
      const { moves, over, rolling, last } = view;
      const alone = view.players.length === 1 && !over;
      const text = rolling ? '' : describe(view);

      setText(heading, format(alone ? _('Goal: %d · Turn %d') : _('Goal: %d'),
        view.goal, view.turns + 1));
      scores.replaceChildren(...drawScores(view));
      dice.show(view, getMood(view), last?.outcome === 'bust' || last?.outcome === 'wipe-out');
      setText(news, text);
      announce(view.total && text ? [text, _('Turn Total'), view.total].join(' ') : text);

      if (keysFor !== JSON.stringify(view.dice))
        keys.replaceChildren(...drawKeys(view.dice, link));
      keysFor = JSON.stringify(view.dice);
      for (const key of [roll, ...keys.querySelectorAll('button')])
        enable(key, moves.includes('roll'));
      enable(hold, moves.includes('hold'));
      setText(roll, view.dice.coin ? _('Toss') : _('Roll'));
      element.classList.toggle('real', view.real_dice);
      roll.hidden = view.real_dice;
      keys.hidden = over || !view.real_dice;
      buttons.hidden = over;
    },
  };
}
