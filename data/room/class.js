// SPDX-License-Identifier: MIT
// A pupil's place in the whole-class game.

import { stage } from './dice.js';
import { announce, button, el, enable, setText, toast, vibrate } from './dom.js';
import { _, format } from './i18n.js';
/** @import { ClassView, Link, Mood, Screen } from './types.js' */

/** @param {ClassView} view @returns {[Mood, string]} */
function describe({ over, place, state, gain, rolling, rank, n_players }) {
  if (over)
    return place === 1 ? ['crowned', _('You win!')]
      : ['pleased', format(_('Place %d of %d'), rank, n_players)];

  switch (state) {
    case 'seated':
      return ['pleased', format(_('You are safe, and banked %d.'), gain)];
    case 'bust':
      return ['stricken', _('Caught standing! Nothing this round.')];
    case 'wipe-out':
      return ['stricken', _('Caught standing! You go back to 0.')];
    case 'ready':
      return ['waiting', _('Stand up for the first roll.')];
  }
  return ['nervous', rolling ? '' : _('Sit down to bank, or risk another roll.')];
}

/** @param {Link} link @returns {Screen<ClassView>} */
export default function (link) {
  const [round, score, rank, news] = [el('b'), el('b'), el('span'), el('p', { class: 'news' })];
  const dice = stage(_('Round Total'));
  const sit = button('', () => link.send('sit'), 'primary big sit');
  const element = el('div', { class: 'dice-game class' },
    el('div', { class: 'stack' }, round, el('p', { class: 'card row' }, score, rank)),
    dice.element, el('div', { class: 'stack' }, news, sit));
  let tooLate = false;

  sit.addEventListener('click', () => tooLate && toast(_('Too late: the dice are rolling.')));

  return {
    element,
    update(view) {
      const { state, rolling } = view;
      const [mood, text] = describe(view);

      if (element.dataset.state !== state)
        vibrate(mood === 'stricken' ? 400 : 80);
      element.dataset.state = state;
      tooLate = rolling && state === 'standing';

      setText(round, format(_('Round %d of %d'), view.round, view.rounds));
      setText(score, format(_('Score: %d'), view.score));
      setText(rank, view.rank ? format(_('Place %d of %d'), view.rank, view.n_players) : '');
      dice.show(view, mood, view.lost);
      setText(news, text);
      announce(state === 'standing' && !rolling ? [_('Round Total'), view.total].join(' ') : text);
      setText(sit, state === 'seated' ? '✓ ' + _('Safe') : _('Sit Down'));
      enable(sit, view.moves.includes('sit'));
      sit.hidden = view.over;
    },
  };
}
