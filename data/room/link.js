// SPDX-License-Identifier: MIT
// The link to the host: requests, and the stream of views.

import { _ } from './i18n.js';

// In milliseconds. The host's heartbeat comes every 4 seconds.
const PATIENCE = 10000;
const FIRST_DELAY = 250;
const LAST_DELAY = 4000;

export class Refusal extends Error {
  /** @param {string} error The code. @param {string} [message] In the host's language. */
  constructor(error, message) {
    const late = _('Too late: the game has moved on.');

    super({
      'wrong-code': _('That is not the code on the big screen.'),
      'locked': _('The room is locked.'),
      'full': _('The room is full.'),
      'late': late,
      'busy': late,
      'game-over': late,
      'out-of-turn': _('It is not your turn.'),
      'too-many-requests': _('Wait a moment, then try again.'),
      'no-link': _('No answer. Check the Wi-Fi.'),
    }[error] ?? message);
    this.error = error;
  }
}

/** @param {string} route @param {object} body */
export async function post(route, body, token = '') {
  let response, answer;

  try {
    response = await fetch('api/' + route, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'Authorization': 'Bearer ' + token },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(PATIENCE),
    });
    answer = await response.json();
  } catch {
    throw new Refusal('no-link');
  }
  if (!response.ok)
    throw new Refusal(answer.error, answer.message);
  return answer;
}

/**
 * Passes on each view, and reconnects until a last one comes. A token that the host does not know
 * gives the kind "unknown".
 * @param {string} token
 * @param {(view: any) => void} onView
 * @param {() => void} onLost
 */
export async function listen(token, onView, onLost) {
  for (let delay = FIRST_DELAY; ; delay = Math.min(2 * delay, LAST_DELAY)) {
    const stream = new AbortController();
    const drop = () => stream.abort();
    const giveUp = () => {
      onLost();
      drop();
    };
    let watchdog = setTimeout(giveUp, PATIENCE);

    // A phone that has slept may hold a dead stream without knowing.
    window.ononline = window.onoffline = drop;
    document.onvisibilitychange = () => document.hidden || drop();
    try {
      const { status, body } = await fetch('api/events', {
        headers: { Authorization: 'Bearer ' + token },
        signal: stream.signal,
      });
      if (status === 401)
        return onView({ kind: 'unknown' });

      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk, rest = ''; (chunk = (await reader?.read())?.value);) {
        const lines = (rest + chunk).split('\n');

        clearTimeout(watchdog);
        watchdog = setTimeout(giveUp, PATIENCE);
        rest = lines.pop() ?? '';
        for (const line of lines.filter((text) => text.startsWith('data:'))) {
          const view = JSON.parse(line.slice(5));

          delay = FIRST_DELAY;
          onView(view);
          if (['closed', 'removed', 'replaced'].includes(view.kind))
            return;
        }
      }
    } catch {
      // However the stream was lost, the cure is another.
    }

    clearTimeout(watchdog);
    if (delay > FIRST_DELAY)
      onLost();
    // Chance keeps a class from coming back all at once.
    await new Promise((wake) => {
      window.ononline = document.onvisibilitychange = wake;
      setTimeout(wake, delay * (0.5 + Math.random()));
    });
  }
}
