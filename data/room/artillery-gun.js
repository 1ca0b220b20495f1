// SPDX-License-Identifier: MIT
// One's own turn: aim, drive, choose a weapon, defend and fire.

import { itemList, wordStock } from './artillery-items.js';
import { pad } from './artillery-pad.js';
import { heading, status, wordBearings, wordShot } from './artillery-tanks.js';
import { announce, button, el, enable, setText } from './dom.js';
import { _, format } from './i18n.js';
/** @import { Aim, Order, Scene, TankView } from './artillery-types.js' */

// For so long after a touch, a view's aim may be the echo of an older one.
const ECHO_MS = 1500;
const DRIVE_STEP = 6;

/**
 * A button that repeats while it is held, with steps that grow from 1 to 5.
 * @param {string} sign @param {string} name @param {(size: number) => void} step
 */
function repeater(sign, name, step) {
  let timer = 0;
  let count = 0;
  const element = button(sign, () => {
    if (!count)
      step(1);
    count = 0;
  });

  function repeat() {
    if (element.isConnected && element.matches('[aria-disabled=false]')) {
      step(Math.min(1 + (count++ >> 3), 5));
      timer = setTimeout(repeat, 70);
    }
  }

  element.setAttribute('aria-label', name);
  element.onpointerdown = () => {
    count = 0;
    clearTimeout(timer);
    timer = setTimeout(repeat, 350);
  };
  element.onpointerup = element.onpointerleave = () => clearTimeout(timer);
  element.oncontextmenu = () => false;
  return element;
}

/** @param {(Node | string)[]} parts */
const stepper = (...parts) => el('div', { class: 'stepper' }, ...parts);

/** @param {Order} order @returns {Scene} */
export function gun(order) {
  /** @type {TankView} */
  let view;
  let aim = { angle: 0, velocity: 0, weapon: '' };
  let touched = -Infinity;
  let arming = true;
  /** @type {Element | undefined} */
  let typing;

  /** @param {Partial<typeof aim>} change @param {Element} [source] The field that is typed in. */
  function setAim(change, source) {
    const { angle, velocity, weapon } = { ...aim, ...change };

    typing = source;
    if (view.moves.includes('aim')) {
      aim = {
        angle: Math.min(Math.max(Math.round(angle * 10) / 10, 0), view.max_angle),
        velocity: Math.min(Math.max(Math.round(velocity), view.min_velocity), view.max_velocity),
        weapon,
      };
      touched = performance.now();
      order('aim', aim);
    }
    show();
  }

  /** @param {keyof Aim} key @param {number} size */
  function nudge(key, size) {
    setAim({ [key]: aim[key] + size });
    announce(String(aim[key]));
  }

  /** @param {keyof Aim} key @param {string[]} names */
  function dial(key, ...[name, less, more]) {
    const input = el('input', { type: 'number', step: 'any', inputmode: 'decimal', name: key });
    const steps = [-1, 1].map((way) => repeater(way < 0 ? '−' : '+', way < 0 ? less : more,
      (size) => nudge(key, key === 'angle' ? way : way * size)));

    input.onfocus = () => input.select();
    input.oninput = () => setAim(input.value ? { [key]: Number(input.value) } : {}, input);
    input.onblur = () => {
      typing = undefined;
      show();
    };
    return { key, input, steps, box: stepper(steps[0], el('label', {}, name, input), steps[1]) };
  }

  /** @param {boolean} weapons */
  function open(weapons) {
    arming = weapons;
    setText(sheetTitle, weapons ? _('Weapons') : _('Defences'));
    sheet.showModal();
    show();
    sheet.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'center' });
  }

  const facts = status();
  const field = pad(setAim);
  const recall = button('', () => setAim({ ...view.last_shot }), 'recall');
  const hint = el('p', { class: 'recall' });
  const dials = [
    dial('angle', _('Angle'), _('Smaller Angle'), _('Larger Angle')),
    dial('velocity', _('Velocity'), _('Less Velocity'), _('More Velocity')),
  ];
  const fuel = el('b');
  const wheels = [_('Drive Left'), _('Drive Right')].map((name, right) =>
    repeater('←→'[right], name, () => order('drive', { distance: DRIVE_STEP * (right || -1) })));
  const drive = stepper(wheels[0], el('p', {}, _('Fuel'), fuel), wheels[1]);
  const defend = button(_('Defences'), () => open(false));
  const load = button('', () => open(true), 'load');
  const fire = button(_('Fire'), () => {
    touched = -Infinity;
    order('fire', aim);
  }, 'primary big');
  const list = itemList((move, keys) => {
    sheet.close();
    if (move === 'fire')
      setAim({ weapon: keys.item });
    else
      order(move, keys);
  });
  const sheetTitle = el('h2', { id: 'sheet-title' });
  const close = button(_('Close'), () => { sheet.close(); });
  const sheet = el('dialog', { 'aria-labelledby': 'sheet-title' },
    el('div', { class: 'row top' }, sheetTitle, close), list.element);
  const title = heading('unseen');
  const element = el('div', { class: 'gun' }, title, facts.element,
    el('div', { class: 'pad', tabindex: -1 }, field.element, recall, hint),
    ...dials.map((each) => each.box), drive, defend, load, fire, sheet);

  function show() {
    const { moves, items, last_shot: shot } = view;
    const weapon = items.find((item) => item.id === aim.weapon);
    const aiming = moves.includes('aim');

    field.update(view, aim);
    element.classList.toggle('still', !aiming);
    for (const { key, input, steps } of dials) {
      if (input !== typing && input.value !== String(aim[key]))
        input.value = String(aim[key]);
      steps.forEach((step) => enable(step, aiming));
    }
    recall.hidden = !shot || !aiming;
    setText(hint, view.busy && !aiming ? _('Watch the big screen') : shot ? '' : _('Drag to aim'));
    setText(recall, wordShot(view));
    setText(fuel, String(view.fuel));
    setText(load, weapon ? `${weapon.title} ${wordStock(weapon)}` : '');
    load.setAttribute('aria-label', format(_('Weapon: %s'), load.textContent ?? ''));
    drive.hidden = defend.hidden = load.hidden = view.fuel === undefined;
    [view.drive_left, view.drive_right].forEach((free = false, i) =>
      enable(wheels[i], free && moves.includes('drive')));
    enable(defend, aiming && items.some((item) => !item.weapon));
    enable(load, aiming);
    enable(fire, moves.includes('fire'));
    if (sheet.open)
      list.update({ ...view, ...aim, items: items.filter((item) => item.weapon === arming) });
  }

  // The keys are those of the big screen.
  element.onkeydown = (event) => {
    const way = ['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight'].indexOf(event.key);
    const size = way < 2 || event.shiftKey ? 1 : 5;

    if (way >= 0 && !sheet.open && !(event.target instanceof HTMLInputElement))
      nudge(way < 2 ? 'angle' : 'velocity', way % 2 ? size : -size);
    else if (event.key === ' ' && !event.repeat && element.querySelector('[tabindex]:focus'))
      fire.click();
    else
      return;
    event.preventDefault();
  };

  return {
    element,
    update(next) {
      const { angle, velocity, weapon } = view = next;

      if (performance.now() - touched > ECHO_MS || !view.moves.includes('aim'))
        aim = { angle, velocity, weapon };
      setText(title, wordBearings(view));
      facts.update(view);
      show();
    },
  };
}
