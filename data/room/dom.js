// SPDX-License-Identifier: MIT
// The parts that screens are made of. Text goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);

  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Keeps the same text from being spoken again. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text)
    node.textContent = text;
}

/**
 * A button that stays down, and takes no other tap, until its action is done.
 * @param {Node | string} label @param {() => unknown} action
 */
export function button(label, action, style = '') {
  const element = el('button', { type: 'button', class: style }, label);

  element.onclick = async () => {
    if (element.matches('[aria-disabled=true], .pending'))
      return;
    vibrate(10);
    element.classList.add('pending');
    try {
      await action();
    } finally {
      element.classList.remove('pending');
    }
  };
  return element;
}

/** Unlike "disabled", this keeps the focus. @param {Element} control @param {boolean} enabled */
export function enable(control, enabled) {
  control.setAttribute('aria-disabled', String(!enabled));
}

// The faces are fetched at once, since one may be wanted when the host has gone.
const faces = Object.fromEntries(['waiting', 'nervous', 'pleased', 'stricken', 'crowned']
  .map((mood) => [mood, el('img', { class: 'mascot', alt: '', src: mood + '.svg' })]));

/** @param {import('./types.js').Mood} mood */
export const mascot = (mood) => /** @type {HTMLImageElement} */ (faces[mood].cloneNode());

/** @param {number | number[]} pattern */
export function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(pattern);
}

/** Tells screen readers alone. @param {string} text */
export const announce = (text) => setText(byId('spoken'), text);

/** @param {string} text */
export function toast(text) {
  const note = el('p', {}, text);

  byId('toast').replaceChildren(note);
  setTimeout(() => note.remove(), 2500 + 40 * text.length);
}
