// SPDX-License-Identifier: MIT
// Keeps the seat, shows each view on the screen for its kind, and what all screens share.

import { button, byId, el, mascot, setText, toast, vibrate } from './dom.js';
import { _, format, loadCatalog } from './i18n.js';
import { joinForm, lobby } from './join.js';
import { listen, post, Refusal } from './link.js';
/** @import { AnyView, Link, Screen } from './types.js' */

const [header, main] = document.querySelectorAll('header, main');
let guest = { token: '', name: '' };
/** @type {AnyView | undefined} */
let view;
/** @type {Screen<any> | undefined} */
let screen;

/** @type {Link} */
const link = { send: (move, keys) => post('move', { ...keys, move, at: view?.at }, guest.token) };

/** @param {Partial<typeof guest>} news */
function remember(news) {
  try {
    guest = { ...guest, ...news };
    localStorage.guest = JSON.stringify(guest);
  } catch {
    // Without storage, the seat lasts as long as the page.
  }
}

/** @param {string} text @param {Node[]} controls */
function showBanner(text, ...controls) {
  if ((byId('banner').firstChild?.textContent ?? '') !== text)
    byId('banner').replaceChildren(...text ? [text, ...controls] : []);
}

/** @param {HTMLElement} element */
function showAlone(element) {
  view = screen = undefined;
  document.body.className = document.body.dataset.color = '';
  header.toggleAttribute('hidden', true);
  showBanner('');
  main.replaceChildren(element);
}

/** @param {string} text */
function offerReload(text) {
  showAlone(el('div', { class: 'column' }, mascot('stricken'), el('p', { role: 'alert' }, text),
    button(_('Play Here'), () => location.reload(), 'primary')));
}

function askToJoin(note = '') {
  remember({ token: '' });
  showAlone(joinForm(note, guest.name, (joined) => {
    remember(joined);
    connect();
  }));
}

/** @param {string} kind @returns {Promise<Screen<any>>} */
async function loadScreen(kind) {
  if (kind === 'lobby')
    return lobby(link);

  const sheet = el('link', { rel: 'stylesheet', href: kind + '.css' });
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));

  document.head.append(sheet);
  const [module] = await Promise.all([import('./' + kind + '.js'), styled]);
  return module.default(link);
}

/** @param {AnyView} next */
function showSeat({ name, color, players, turn = 0, seat, moves, over, paused, stand_in }) {
  const playing = players && !over;
  const yours = Boolean(playing && !stand_in && (turn === seat || moves.length));

  if (yours && !document.body.matches('.yours'))
    vibrate([80, 60, 80]);
  document.body.className = yours ? 'yours' : '';
  document.body.dataset.color = color ?? '';
  header.removeAttribute('hidden');
  setText(byId('name'), name);
  setText(byId('turn'),
    yours ? _('Your turn!') : playing ? format(_('%s’s turn'), players[turn].name) : '');

  if (moves.includes('return'))
    showBanner(_('A computer is playing for you.'),
      button(_('I’m Back'), () => link.send('return')));
  else
    showBanner(paused && !over ? _('Paused') : '');
}

/** @param {AnyView} next */
async function showView(next) {
  const isNew = next.kind !== view?.kind;
  const ending = {
    closed: _('The room has closed. Thanks for playing!'),
    removed: _('The host has taken you out of the room.'),
    unknown: _('This is a new room. Join it to play on.'),
  }[next.kind];

  // A result or feedback can still be read after the room has closed.
  if (ending && next.kind === 'closed' && view && (view.over ?? view.kind !== 'lobby')) {
    remember({ token: '' });
    return showBanner(ending, button(_('Join'), askToJoin));
  }
  if (ending)
    return askToJoin(ending);
  if (next.kind === 'replaced')
    return offerReload(_('Your seat is open in another tab.'));

  view = next;
  showSeat(view);
  if (view.name !== guest.name)
    remember({ name: view.name });
  if (isNew) {
    // The code has done its work, and would be the wrong one for the next room.
    history.replaceState(null, '', '.');
    screen = undefined;
    const loaded = await loadScreen(next.kind).catch(reportError);
    if (view?.kind !== next.kind)
      return;
    if (!loaded)
      return offerReload(new Refusal('no-link').message);
    screen = loaded;
    main.replaceChildren(screen.element);
  }
  screen?.update(view);
}

function connect() {
  listen(guest.token, showView, () => {
    document.body.classList.add('lost');
    showBanner(_('The link is lost. Trying again…'));
  });
}

window.onhashchange = () => location.reload();
window.onunhandledrejection = (event) => {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    toast(event.reason.message);
  }
};

await loadCatalog().catch(reportError);
try {
  guest = JSON.parse(localStorage.guest);
} catch {
  // This device is new here.
}
if (guest.token)
  connect();
else
  askToJoin();
