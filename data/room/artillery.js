// SPDX-License-Identifier: MIT
// Commanding a tank: chooses the scene, and sends its moves one at a time.

import { gun } from './artillery-gun.js';
import { supplies } from './artillery-items.js';
import { standings } from './artillery-tanks.js';
import { el } from './dom.js';
/** @import { Order, Scene, TankView } from './artillery-types.js' */

// These play out in a moment, so the controls stay as they are meanwhile.
const BRIEF = ['drive', 'buy', 'sell'];
const AIM_GAP_MS = 50;

/** @param {import('./types.js').Link} link @returns {Scene} */
export default function (link) {
  const element = el('div', { class: 'artillery stack' });
  /** @type {{move: string, keys?: object}[]} */
  let line = [];
  let last = { move: '', at: -1 };
  let sending = false;
  let stage = '';
  /** @type {TankView} */
  let view;
  /** @type {Scene} */
  let scene;

  // A move answers one position, so the next must wait until the one after it is on show.
  async function serve() {
    if (sending || view.busy || view.at === last.at || !line.length)
      return;

    const [{ move, keys }] = line.splice(0, 1);

    sending = true;
    last = { move, at: move === 'aim' ? -1 : view.at };
    try {
      await link.send(move, keys);
      if (move === 'aim')
        await new Promise((done) => { setTimeout(done, AIM_GAP_MS); });
    } catch (refusal) {
      last.at = -1;
      if (move !== 'aim') {
        line = [];
        throw refusal;
      }
    } finally {
      sending = false;
      serve();
    }
  }

  /** Only in the shop does a second tap count before the first has. @type {Order} */
  function order(move, keys) {
    if (move !== 'buy') {
      if (move === last.move && view.at === last.at)
        return;
      line = line.filter((waiting) => waiting.move !== move);
    }
    line.push({ move, keys });
    serve();
  }

  return {
    element,
    update(next) {
      const own = next.turn === next.seat && !next.stand_in;
      const trading = next.phase === 'shop' || next.phase === 'draft';
      const makeScene = trading ? supplies : own && next.phase === 'playing' ? gun : standings;
      const nextStage = next.phase + makeScene.name;

      view = own && next.busy && BRIEF.includes(last.move) ? { ...next, moves: view.moves } : next;
      if (!own || view.paused || stage !== nextStage)
        line = [];
      if (stage !== nextStage) {
        stage = nextStage;
        scene = makeScene(order);
        element.replaceChildren(scene.element);
        element.parentElement?.scrollTo(0, 0);
        element.querySelector('h1')?.focus();
      }
      scene.update(view);
      serve();
    },
  };
}
