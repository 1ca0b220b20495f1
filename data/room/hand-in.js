// SPDX-License-Identifier: MIT
// Handing in a strategy, and reading one's feedback on it.

import { announce, button, el, enable, mascot, setText, toast, vibrate } from './dom.js';
import { editor } from './hand-in-editor.js';
import { _, format } from './i18n.js';
/** @import { Feedback, HandInView } from './hand-in-types.js' */
/** @import { Link, Screen } from './types.js' */

const heading = (text = '') => el('h1', { tabindex: -1 }, text);

/** @param {Feedback} feedback */
function tell({ place, of, notes }) {
  return [
    mascot(place === 1 ? 'crowned' : 'pleased'),
    heading(place ? format(_('Place %d of %d'), place, of) : _('Feedback')),
    ...notes.map((note) => el('div', { class: 'card' }, el('h2', {}, note.heading),
      ...note.text.split('\n').map((line) => el('p', {}, line)))),
  ];
}

/** The next pupil at this device does not get the last one's draft. @param {string} name */
function loadDraft(name) {
  try {
    const draft = JSON.parse(localStorage.draft);

    return draft.name === name ? draft : {};
  } catch {
    return {};
  }
}

/** @param {Link} link @returns {Screen<HandInView>} */
export default function (link) {
  const question = heading(_('When will you stop?'));
  const game = el('p', { class: 'dim' });
  const closed = el('p', { class: 'warning', role: 'status' });
  const handIn = button(_('Hand In'), submit, 'primary');
  const keep = button(_('Keep My Old Rule'), () => setEditing(false));
  const change = button(_('Change My Rule'), () => setEditing(true));
  const improve = button(_('Try a Better Rule'), () => setEditing(true), 'primary');
  const form = el('section', { class: 'stack' }, el('div', {}, question, game));
  const words = el('p', { class: 'words card' });
  const receipt = el('section', { class: 'receipt stack' }, mascot('pleased'),
    heading(_('Handed in!')), words,
    el('p', { class: 'dim' }, _('Your feedback will appear here when your teacher sends it.')),
    change);
  const earlier = el('p', { class: 'dim' }, _('This feedback is about your earlier rule.'));
  const feedback = el('section', { class: 'feedback stack' });
  const element = el('div', { class: 'hand-in stack' }, form, receipt, earlier, feedback, improve);
  /** @type {HandInView} */
  let view;
  /** @type {ReturnType<typeof editor>} */
  let rule;
  let editing = false;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /**
   * The host takes one move at a time, and may still have one from before a reload.
   * @param {string} move @param {string} text @returns {Promise<any>}
   */
  async function send(move, text, tries = 5) {
    try {
      return await link.send(move, { text });
    } catch (refusal) {
      if (/** @type {any} */ (refusal).error !== 'busy' || !tries)
        throw refusal;
      await new Promise((wake) => setTimeout(wake, 400));
      return send(move, text, tries - 1);
    }
  }

  /**
   * A text that has been changed while it waited is not checked.
   * @param {string} move @param {string} text
   */
  function enqueue(move, text) {
    const answer = queue.then(() =>
      move === 'check' && text !== rule.getDraft().text ? {} : send(move, text));

    queue = answer.catch(() => {});
    return answer;
  }

  async function submit() {
    const { text } = rule.getDraft();

    await enqueue('hand-in', text);
    // The view that confirms it may come a moment later.
    view.entry ??= { text };
    vibrate([40, 40, 40]);
    setEditing(false);
  }

  /** @param {boolean} on */
  function setEditing(on) {
    editing = on;
    if (on && view.entry)
      rule.setText(view.entry.text);
    show();
    /** @type {HTMLElement} */ (element.querySelector('section:not([hidden]) h1')).focus();
    element.parentElement?.scrollTo(0, 0);
  }

  function show() {
    const { entry, moves, name, open } = view;
    const allowed = moves.includes('hand-in');

    form.hidden = Boolean(entry) && !editing;
    feedback.hidden = !view.feedback;
    receipt.hidden = !form.hidden || !feedback.hidden && !view.changed;
    earlier.hidden = !view.changed;
    change.hidden = !open;
    improve.hidden = !open || !form.hidden || !receipt.hidden;
    keep.hidden = !entry;
    closed.hidden = allowed;
    setText(closed, open ? _('The class is full.') : _('Handing in is closed for now.'));
    setText(words, entry?.words ?? entry?.text ?? '');
    enable(handIn, allowed && rule.isReady());
    try {
      localStorage.draft = JSON.stringify({ ...rule.getDraft(), name, editing });
    } catch {
      // Without storage, the draft lasts as long as the page.
    }
  }

  function begin() {
    // Typed sentences are English, so pupils who read another language begin with the builder.
    const foreign = !document.documentElement.lang.startsWith('en');
    const draft = { text: '', building: foreign, editing, ...loadDraft(view.name) };

    rule = editor(view.choices, (text) => enqueue('check', text), show,
      el('div', { class: 'stack' }, closed, handIn, keep));
    editing = draft.editing;
    rule.restore(draft);
    form.append(rule.element);
  }

  return {
    element,
    update(next) {
      /** @type {HandInView | undefined} */
      const before = view;
      const isNews = JSON.stringify(next.feedback) !== JSON.stringify(before?.feedback);

      view = next;
      if (!before)
        begin();
      else if (before.goal !== view.goal)
        rule.recheck();
      if (before?.entry && !view.entry)
        toast(_('Your rule is no longer in the class. Hand one in again.'));

      setText(game, (view.class ? view.class + ' · ' : '') + format(_('Pig to %d'), view.goal));
      show();
      if (isNews && view.feedback) {
        feedback.replaceChildren(...tell(view.feedback));
        if (before) {
          vibrate([80, 60, 80]);
          announce(_('Your feedback is here.'));
          feedback.scrollIntoView();
        }
      }
    },
  };
}
