// SPDX-License-Identifier: MIT
// The way in: the form with the code and the name, and the lobby.

import { button, el, mascot, setText } from './dom.js';
import { _, format } from './i18n.js';
import { post } from './link.js';
/** @import { Link, LobbyView, Screen } from './types.js' */

/**
 * @param {string} note Why one has to join again, if one does.
 * @param {string} knownName
 * @param {(guest: {token: string, name: string}) => void} onJoined
 */
export function joinForm(note, knownName, onJoined) {
  const field = { required: '', autocomplete: 'off', spellcheck: 'false' };
  const code = el('input', { ...field, id: 'code', autocapitalize: 'characters' });
  const name = el('input', { ...field, id: 'own-name', maxlength: 64, value: knownName });
  const problem = el('p', { class: 'bad', role: 'alert' });
  const join = button(_('Join'), async () => {
    if (!form.reportValidity())
      return;
    setText(problem, '');
    await post('join', { code: code.value, name: name.value.trim() }).then(onJoined, (refusal) => {
      setText(problem, refusal.message);
      (refusal.error === 'bad-name' ? name : code).focus();
    });
  }, 'primary');
  const form = el('form', { class: 'column' }, mascot('pleased'), el('h1', {}, 'Sowitzer'),
    el('p', { role: 'status' }, note), el('label', {}, _('Code on the big screen'), code),
    el('label', {}, _('Your name'), name), problem, join);

  code.value = location.hash.slice(1);
  (code.value ? name : code).autofocus = true;
  join.type = 'submit';
  form.onsubmit = () => false;
  return form;
}

/** @param {Link} link @returns {Screen<LobbyView>} */
export function lobby(link) {
  const seats = el('div', { class: 'stack' });
  let listed = '';

  return {
    element: el('div', { class: 'column' }, mascot('waiting'), el('h1', {}, _('You are in!')),
      el('p', {}, _('Watch the big screen, and wait for the next game.')), seats),
    update({ free_seats: names = [] }) {
      if (listed !== names.join())
        seats.replaceChildren(...names.map((name) =>
          button(format(_('Play as %s'), name), () => link.send('take-seat', { name }))));
      listed = names.join();
    },
  };
}
