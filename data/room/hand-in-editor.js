// SPDX-License-Identifier: MIT
// Where a rule is typed or built, and read back by the host.

import { button, el } from './dom.js';
import { builder } from './hand-in-builder.js';
import { _, C_, format } from './i18n.js';
/** @import { Choices, Reading } from './hand-in-types.js' */

const TYPING_PAUSE = 200;

/** The host counts in code points. @param {string} text @param {Reading} reading */
function markFault(text, { start = 0, end = 0 }) {
  /** @param {number} from @param {number} [to] */
  const cut = (from, to) => [...text].slice(from, to).join('');

  return end && cut(start, end) !== text.trim()
    ? el('p', { class: 'typed' }, cut(0, start), el('mark', {}, cut(start, end)), cut(end)) : '';
}

/**
 * @param {Choices} choices
 * @param {(text: string) => Promise<Reading>} check
 * @param {() => void} onChange
 * @param {HTMLElement} actions They stand below the read-back.
 */
export function editor(choices, check, onChange, actions) {
  const input = el('textarea', {
    'id': 'rule', 'rows': 2, 'maxlength': 1000, 'enterkeyhint': 'done',
    'aria-label': C_('feedback', 'Your rule'),
    'placeholder': choices.examples[0].replace(/\d+/, '…'),
    'autocapitalize': 'none', 'autocorrect': 'off', 'spellcheck': 'false',
  });
  const parts = builder(choices);
  const readBack = el('div', { class: 'read-back card stack', role: 'status' });
  const modes = [_('Type It'), _('Build It')].map((label, i) =>
    button(label, () => restore({ text: input.value, building: i > 0 })));
  const examples = el('div', { class: 'examples stack' },
    el('h2', { class: 'dim' }, _('Examples to start from')),
    ...choices.examples.map((text) => button(text, () => startFrom(text))));
  let timer = 0;
  let faulty = false;

  /** @param {{text: string, building: boolean}} draft */
  function restore({ text, building }) {
    modes.forEach((mode, i) => mode.setAttribute('aria-pressed', String(i > 0 === building)));
    input.hidden = examples.hidden = building;
    parts.element.hidden = !building;
    setText(building && (faulty || !text) ? parts.read() : text);
  }

  /** @param {Reading} reading */
  function showReading(reading) {
    const { words, warnings, sentence, problem, suggestion } = reading;

    faulty = Boolean(problem);
    input.setAttribute('aria-invalid', String(faulty));
    parts.element.classList.toggle('faded', Boolean(words && !sentence));
    if (sentence)
      parts.set(sentence);
    readBack.classList.remove('stale');
    readBack.replaceChildren(
      input.hidden ? '' : markFault(input.value, reading),
      words ? el('p', { class: 'words' }, words) : '',
      warnings ? el('p', { class: 'warning' }, warnings) : '',
      problem ? el('p', { class: 'problem bad' }, problem) : '',
      suggestion && !input.hidden
        ? button(format(_('Use “%s”'), suggestion), () => startFrom(suggestion)) : '');
    onChange();
  }

  async function askHost() {
    const text = input.value;
    const reading = text.trim()
      ? await check(text).catch(({ error, message }) => ({
        [error === 'too-slow' ? 'problem' : 'warnings']: message,
      })) : {};

    if (text === input.value)
      showReading(reading);
  }

  function recheck() {
    faulty = false;
    readBack.classList.add('stale');
    clearTimeout(timer);
    timer = setTimeout(askHost, TYPING_PAUSE);
    onChange();
  }

  /** @param {string} text */
  function setText(text) {
    input.value = text;
    recheck();
  }

  /** @param {string} text */
  function startFrom(text) {
    setText(text);
    input.focus();
  }

  input.oninput = recheck;
  input.onkeydown = (event) => {
    if (event.key === 'Enter' && !event.isComposing) {
      event.preventDefault();
      actions.querySelector('button')?.focus();
    }
  };
  parts.element.oninput = parts.element.onchange = () => setText(parts.read());

  return {
    element: el('div', { class: 'stack' }, el('div', { class: 'modes row' }, ...modes), input,
      parts.element, readBack, actions, examples),
    getDraft: () => ({ text: input.value, building: input.hidden }),
    isReady: () => !faulty && input.value.trim() !== '',
    recheck,
    restore,
    setText,
  };
}
