// SPDX-License-Identifier: MIT
// Makes a sentence from drop-downs and number boxes, by filling in the host's blanks.

import { el } from './dom.js';
import { _ } from './i18n.js';
/** @import { Choice, Choices, Limit, Sentence } from './hand-in-types.js' */

/** @type {Record<string, string>} */
const TITLES = {
  'always': _('Whatever the score'),
  'behind': _('If I am behind'),
  'ahead': _('If I am ahead'),
  'behind-by': _('If I am behind by…'),
  'ahead-by': _('If I am ahead by…'),
  'opponent-has': _('If my opponent has…'),
  'score-is': _('If my score is…'),
  'points': _('Stop at a total'),
  'rolls': _('Stop after some rolls'),
  'either': _('Stop at whichever comes first'),
  'never': _('Never stop'),
};

/** @typedef {{element: HTMLElement, read: () => string}} Part */

/** @param {string} label @param {string} unit @param {number} value @param {number} max */
function numberBox(label, unit, value, max) {
  const input = el('input', { type: 'number', min: 1, max, value, 'aria-label': label });

  input.inputMode = 'numeric';
  return {
    element: el('label', { class: 'row' }, input, unit),
    read: () => input.value,
    /** @param {number} number */
    set(number) {
      if (number && number !== input.valueAsNumber)
        input.valueAsNumber = number;
    },
  };
}

/**
 * A drop-down, below which reading shows only the parts that its choice has blanks for.
 * @param {string} label @param {Choice[]} choices @param {Record<string, Part>} blanks
 */
function chooser(label, choices, blanks) {
  const select = el('select', { 'aria-label': label },
    ...choices.map(({ id }) => el('option', { value: id }, TITLES[id])));
  const parts = Object.entries(blanks);

  return {
    select,
    element: el('div', { class: 'chooser' }, select, ...parts.map(([, part]) => part.element)),
    read() {
      const { text } = choices[select.selectedIndex];

      for (const [name, part] of parts)
        part.element.hidden = !text.includes('{' + name + '}');
      return text.replace(/{(\w+)}/g, (_blank, name) => blanks[name].read());
    },
  };
}

/** @param {string} label @param {Choices} choices */
function limitChooser(label, { limits, max }) {
  const points = numberBox(_('Points to stop at'), _('points'), 15, max);
  const rolls = numberBox(_('Rolls to stop after'), _('rolls'), 4, max);
  const kind = chooser(label, limits, { points, rolls });

  return {
    ...kind,
    /** @param {Limit} limit */
    set(limit) {
      kind.select.value = limit.id;
      points.set(limit.points);
      rolls.set(limit.rolls);
    },
  };
}

/** @param {Choices} choices */
export function builder(choices) {
  const amount = numberBox(_('Points in the condition'), _('or more'), 20, choices.max);
  const limit = limitChooser(_('When to stop'), choices);
  const otherwise = limitChooser(_('Otherwise'), choices);
  const whole = chooser(_('Condition'), choices.conditions, { amount, limit, otherwise });

  otherwise.element.prepend(el('b', {}, _('Otherwise')));
  whole.read();
  return {
    ...whole,
    /** @param {Sentence} sentence */
    set(sentence) {
      whole.select.value = sentence.condition;
      amount.set(sentence.amount);
      limit.set(sentence.limit);
      if (sentence.otherwise)
        otherwise.set(sentence.otherwise);
      whole.read();
    },
  };
}
