// SPDX-License-Identifier: MIT
// The mascot, the dice and the total at stake, which Pig and the class game share.

import { el, mascot, setText } from './dom.js';
import { _ } from './i18n.js';
/** @import { ClassView, Dice, Mood, PigView } from './types.js' */

// For each face, the squares of a 3 by 3 grid that have a pip.
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** @param {Dice} dice @param {number} face */
export const nameFace = (dice, face) => dice.coin ? [_('Tails'), _('Heads')][face - 1] : `${face}`;

/** @param {Dice} dice @param {number} [face] */
function drawDie(dice, face) {
  const label = face ? nameFace(dice, face) : '?';

  if (!face || dice.faces !== 6)
    return el('b', { class: dice.coin ? 'die coin' : 'die' }, label);

  return el('b', { class: 'die pips', role: 'img', 'aria-label': label },
    ...[...'012345678'].map((square) => el(PIPS[face - 1].includes(square) ? 'i' : 'span')));
}

/** @param {string} caption What the total is a total of. */
export function stage(caption) {
  const picture = mascot('waiting');
  const tray = el('div', { class: 'row' });
  const total = el('b');
  const element = el('div', { class: 'stage' }, picture, tray,
    el('p', {}, el('span', { class: 'dim' }, caption), total));
  let thrown = '';

  return {
    element,
    /** @param {PigView | ClassView} view @param {Mood} mood @param {boolean} lost */
    show({ at, dice, faces, rolling, over, total: points }, mood, lost) {
      // New dice bounce, even when they show what the old ones did.
      const key = [at, rolling, faces].join();

      if (key !== thrown)
        tray.replaceChildren(...Array.from({ length: dice.count },
          (none, i) => drawDie(dice, rolling ? 0 : faces[i])));
      thrown = key;
      element.dataset.state = over ? 'over' : rolling ? 'rolling' : lost ? 'losing' : '';
      picture.src = mood + '.svg';
      setText(total, `${points}`);
    },
  };
}
