// SPDX-License-Identifier: MIT
// Lists of weapons and defences: in the shop, in a draft, and in one's own tank.

import { heading } from './artillery-tanks.js';
import { announce, button, el, enable, setText } from './dom.js';
import { _, format } from './i18n.js';
/** @import { Item, Order, Scene, TankView } from './artillery-types.js' */
/** @typedef {(move: string, keys: {item: string, distance?: number}) => void} Act */

/** @param {Item} item */
export const wordStock = ({ stock }) => stock === undefined ? '∞' : '×' + stock;

/** @param {Item} item @param {TankView} view @param {Act} act */
function itemRow(item, { phase }, act) {
  const { id, title, damage, blasts, price = 0, max_distance: far } = item;
  const power = damage ? (blasts > 1 ? blasts + '×' : '') + damage : '';
  const note = el('b', { class: 'clip' });
  const controls = el('div', { class: 'row' });
  const element = el('li', { class: 'card item' }, el('h3', {}, title, ' ', note), controls,
    el('p', { class: 'dim' }, power && el('i', { 'aria-hidden': 'true' }, power), item.description,
      el('small', {}, power && format(_('Damage %s, reach %d.'), power, item.reach))));
  /** @type {[HTMLElement, string][]} */
  const offers = [];

  /** @param {string} move @param {string} label @param {string} name Has the title as its %s. */
  function offer(move, label, name, getKeys = () => ({})) {
    const control = button(label, () => act(move, { item: id, ...getKeys() }), move);

    control.setAttribute('aria-label', format(name, title, price));
    controls.append(control);
    offers.push([control, move]);
  }

  if (phase === 'shop') {
    offer('sell', '−', _('Sell %s'));
    offer('buy', format(_('$%d'), price), _('Buy %s for $%d'));
  } else if (phase === 'draft') {
    offer('pick', _('Pick'), _('Pick %s'));
  } else if (item.weapon) {
    offer('fire', _('Pick'), _('Pick %s'));
  } else if (far) {
    const range = el('input', { type: 'range', min: 20, max: far, step: 20, value: far });

    offer('use', '←', _('Jump Left'), () => ({ distance: -range.value }));
    offer('use', '→', _('Jump Right'), () => ({ distance: +range.value }));
    element.append(el('label', {}, _('How Far to Jump'), range));
  } else if (item.moves[0]) {
    offer(item.moves[0], _('Use'), _('Use %s'));
  }

  /** @param {Item} now @param {TankView} view */
  function update(now, view) {
    const owner = view.players[now.owner ?? -1];

    setText(note, owner?.name ?? (now.stock === 0 ? '' : wordStock(now)));
    element.dataset.color = owner?.color ?? view.color;
    for (const [control, move] of offers) {
      enable(control, now.moves.includes(move) && view.moves.includes(move));
      if (move === 'fire') {
        control.setAttribute('aria-pressed', String(id === view.weapon));
        setText(control, id === view.weapon ? '✓' : _('Pick'));
      }
    }
  }

  return { element, update };
}

/** Rows are kept, and with them the focus and the scrolling. @param {Act} act @returns {Scene} */
export function itemList(act) {
  const element = el('ul');
  /** @type {ReturnType<typeof itemRow>[]} */
  let rows = [];
  let listed = '';

  return {
    element,
    update(view) {
      const playing = view.phase === 'playing';
      const ids = view.items.map(({ id, moves }) => playing ? id + moves : id).join();

      if (ids !== listed) {
        listed = ids;
        rows = view.items.map((item) => itemRow(item, view, act));
        element.replaceChildren(...rows.map((row) => row.element));
      }
      rows.forEach((row, i) => row.update(view.items[i], view));
    },
  };
}

/** The shop or the draft, in anybody's turn. @param {Order} order @returns {Scene} */
export function supplies(order) {
  const title = heading();
  const done = button(_('Done'), () => order('ready'), 'primary');
  const list = itemList(order);

  return {
    element: el('div', {}, el('div', { class: 'row top' }, title, done), list.element),
    update(view) {
      const { phase, players, turn, seat, items, money = 0 } = view;
      const pick = items.filter((item) => item.owner === seat).length + 1;
      const text = phase === 'shop' ? format(_('$%d to spend'), money)
        : turn === seat ? format(_('Pick %d of %d'), pick, items.length / players.length)
          : format(_('%s picks a weapon'), players[turn].name);

      setText(title, text);
      announce(text);
      done.hidden = phase !== 'shop';
      enable(done, view.moves.includes('ready'));
      list.update(view);
    },
  };
}
