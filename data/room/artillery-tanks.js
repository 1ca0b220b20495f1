// SPDX-License-Identifier: MIT
// How the tanks are doing: while others play, after a round, and at the end.

import { announce, button, el, enable, mascot, setText } from './dom.js';
import { _, format } from './i18n.js';
/** @import { Order, Scene, Tank, TankView } from './artillery-types.js' */

/** It takes the focus as its scene comes up. */
export const heading = (style = '', text = '') => el('h1', { class: style, tabindex: -1 }, text);

/** @param {number} wind */
const wordWind = (wind) => format(wind > 0 ? _('wind %d →') : _('wind ← %d'), Math.abs(wind));

/** @param {TankView} view */
export function wordShot({ last_shot: shot }) {
  if (!shot)
    return '';

  const { angle, velocity, wind, damage, miss = 0 } = shot;
  const result = damage ? format(_('hit for %d'), damage) : damage === 0 ? _('A hit!')
    : format(miss < 0 ? _('short by %d') : _('long by %d'), Math.abs(miss));

  return format(_('Last shot: %s'), result) +
    `\n${angle}° · ${velocity}${wind ? ' · ' + wordWind(wind) : ''}`;
}

/** Where the others are, for someone who cannot see the field. @param {TankView} view */
export function wordBearings({ tanks, seat, players, facing }) {
  const here = tanks.find((tank) => tank.seat === seat)?.x ?? 0;

  return tanks.filter((tank) => tank.seat !== seat && !tank.out).map(({ seat: other, x }) =>
    format(x > here ? _('%s is %d to the right.') : _('%s is %d to the left.'),
      players[other].name, Math.abs(x - here)))
    .concat(facing > 0 ? _('The tank faces right.') : _('The tank faces left.')).join(' ');
}

/** @param {string} text @param {Tank} tank */
const wordTeam = (text, { team }) => text.replace('%u', `${team}`);

/** A sign that is spoken in words. @param {string} sign @param {string} words */
const fact = (sign, words) => el('b', { role: 'img', 'aria-label': words }, sign);

/** @param {Tank} tank */
function showHealth({ health, full_health, shield, points }) {
  if (points !== undefined)
    return el('b', {}, format(_('Points: %d'), points));
  if (health === undefined)
    return '';

  const amount = health + (shield ? '+' + shield : '');
  const bar = el('span', { class: 'bar' });

  bar.style.backgroundSize = 100 * health / full_health + '%';
  return el('span', { class: 'row health' },
    fact('♥ ' + amount, format(_('Health %s'), amount)), bar);
}

/** One's own health and money, and the wind. @returns {Scene} */
export function status() {
  const element = el('div', { class: 'row status' });

  return {
    element,
    update({ tanks, seat, wind, money, sudden_death }) {
      element.replaceChildren(...tanks.filter((tank) => tank.seat === seat).map(showHealth),
        sudden_death ? el('b', { class: 'bad' }, _('Sudden death'))
          : money === undefined ? '' : el('b', { class: 'dim' }, format(_('$%d'), money)),
        wind ? fact(wordWind(wind), format(
          wind > 0 ? _('Wind %d to the right.') : _('Wind %d to the left.'), Math.abs(wind))) : '');
    },
  };
}

/** @param {TankView} view @param {boolean} [won] */
function wordVerdict({ tanks, players, over }, won) {
  const winner = tanks.find((tank) => tank.winner);

  if (!winner)
    return over ? _('It’s a draw') : _('Nobody wins the round');
  if (won)
    return over ? _('You win!') : _('You win the round!');
  if (winner.team)
    return wordTeam(over ? _('Team %u wins!') : _('Team %u wins the round'), winner);
  return format(over ? _('%s wins!') : _('%s wins the round'), players[winner.seat].name);
}

/** @param {Tank} tank @param {TankView} view */
function tankRow(tank, { players, phase }) {
  const { name, color } = players[tank.seat];
  const figures = phase === 'playing' ? [tank.out ? _('Out') : showHealth(tank)]
    : [tank.rounds_won, tank.points ?? tank.damage ?? ''].map(String);

  return el('tr', { 'data-color': color },
    el('th', { scope: 'row', class: 'clip' }, name,
      el('small', {}, tank.team ? wordTeam(_('Team %u'), tank) : '')),
    ...figures.map((figure) => el('td', {}, figure)));
}

/** @param {Order} order @returns {Scene} */
export function standings(order) {
  const title = heading();
  const picture = mascot('waiting');
  const round = el('p', { class: 'dim' });
  const shot = el('p');
  const table = el('table', { class: 'card' });
  const next = button(_('Next Round'), () => order('ready'), 'primary');

  return {
    element: el('div', { class: 'column' }, picture, title, round, next, shot, table),
    update(view) {
      const own = view.tanks.find((tank) => tank.seat === view.seat);
      const playing = view.phase === 'playing';
      const mood = own?.winner ? 'crowned' : own?.out ? 'stricken' : 'waiting';
      const score = own?.points !== undefined ? _('Points') : own?.full_health ? _('Damage') : '';

      if (!picture.src.includes(mood))
        picture.src = mascot(mood).src;
      setText(title, !playing ? wordVerdict(view, own?.winner)
        : own?.out ? _('You are out of this round') : _('Watch the big screen'));
      setText(round, view.rounds > 1 && !view.over
        ? format(_('Round %d of %d'), view.round, view.rounds) : '');
      setText(shot, playing ? wordShot(view) : '');
      announce(`${title.textContent} ${shot.textContent}`);
      next.hidden = view.phase !== 'round-over' || view.turn !== view.seat;
      enable(next, view.moves.includes('ready'));
      table.replaceChildren(playing ? '' : el('tr', { class: 'dim' }, el('td'),
        ...[_('Rounds'), score].map((text) => el('th', {}, text))),
      ...view.tanks.map((tank) => tankRow(tank, view)));
    },
  };
}
