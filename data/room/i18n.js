// SPDX-License-Identifier: MIT
// Gettext for the page, from the catalogue of the browser's language.

/** @type {Map<string, string[]>} */
const catalog = new Map();
let plurals = new Intl.PluralRules('en');

/** Reads a little-endian MO file. @param {ArrayBuffer} bytes */
function readCatalog(bytes) {
  const word = (/** @type {number} */ at) => new DataView(bytes).getUint32(at, true);
  const texts = (/** @type {number} */ at) =>
    new TextDecoder().decode(new Uint8Array(bytes, word(at + 4), word(at))).split('\0');

  for (let i = 0; i < word(8); i++)
    catalog.set(texts(word(12) + 8 * i)[0], texts(word(16) + 8 * i));
}

export async function loadCatalog() {
  const linguas = await (await fetch('languages.txt')).text();
  const known = ['en', ...linguas.match(/^\w+/gm) ?? []];
  const language = navigator.languages
    .flatMap((tag) => [tag.replace('-', '_'), tag.split('-')[0]])
    .map((tag) => known.find((name) => name === tag || name.startsWith(tag + '_')))
    .find(Boolean) ?? 'en';

  if (language !== 'en')
    readCatalog(await (await fetch(language + '.mo')).arrayBuffer());
  document.documentElement.lang = language.replace('_', '-');
  plurals = new Intl.PluralRules(document.documentElement.lang);
}

/** @param {string} text */
export const _ = (text) => catalog.get(text)?.[0] ?? text;

/** @param {string} context @param {string} text */
export const C_ = (context, text) => catalog.get(context + '\x04' + text)?.[0] ?? text;

/** @param {string} one @param {string} many @param {number} n */
export function ngettext(one, many, n) {
  const forms = /** @type {const} */ (['zero', 'one', 'two', 'few', 'many', 'other'])
    .filter((form) => plurals.resolvedOptions().pluralCategories.includes(form));

  return catalog.get(one)?.at(forms.indexOf(plurals.select(n))) ?? (n === 1 ? one : many);
}

/** Fills in %s and %d, or %2$s. @param {string} text @param {(string | number)[]} values */
export function format(text, ...values) {
  let next = 0;

  return text.replace(/%(?:(\d)\$)?[sd%]/g, (match, place) =>
    match === '%%' ? '%' : String(values[place ? place - 1 : next++]));
}
