// SPDX-License-Identifier: MIT
// The pad on which a finger points the muzzle. The further out it is, the higher the velocity.

/** @import { Aim, TankView } from './artillery-types.js' */

// The arrow's length at the lowest and the highest velocity.
const NEAR = 28;
const FAR = 100;
const DEGREE = Math.PI / 180;

/** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);

  for (const name in attributes)
    element.setAttribute(name, attributes[name]);
  element.append(...children);
  return /** @type {SVGGraphicsElement} */ (element);
}

const path = (style = '', d = '') => shape('path', { class: style, d });

/** @param {(aim: Aim) => void} onAim */
export function pad(onAim) {
  const parts = ['rings', 'wind', 'ghost', 'arrow', 'knob'].map((name) => path(name));
  const [rings, wind, ghost, arrow, knob] = parts;
  // It is drawn facing right, and mirrored.
  const drawing = shape('g', {}, path('ground', 'M-999 18H999V99H-999z'), ...parts,
    path('pig', 'M0-4h.1'), path('snout', 'M1.5-1h2'),
    path('eyes', 'M-3-4.5h.1M5.5-4.5h.1'), path('track', 'M-13 14h26'),
    path('wheels', 'M-13 14.5h27'),
    path('hull', 'M-10-7h1a9 8 0 0 1 18 0h1v1h-20zM-18 10l4-7h28l4 7z'));
  const element = shape('svg', { preserveAspectRatio: 'xMidYMax', 'aria-hidden': 'true' }, drawing);
  /** @type {TankView} */
  let view;

  const getScale = () => (FAR - NEAR) / (view.max_velocity - view.min_velocity);

  /** @param {Aim} aim */
  function locate({ angle, velocity }) {
    const length = NEAR + (velocity - view.min_velocity) * getScale();

    return `${length * Math.cos(angle * DEGREE)} ${-length * Math.sin(angle * DEGREE)}`;
  }

  /** @param {PointerEvent} event */
  function follow({ pointerId, x, y }) {
    const tip = new DOMPoint(x, y).matrixTransform(drawing.getScreenCTM()?.inverse());

    if (element.hasPointerCapture(pointerId))
      onAim({
        angle: Math.round(Math.atan2(Math.max(-tip.y, 0), tip.x) / DEGREE),
        velocity: view.min_velocity + (Math.hypot(tip.x, tip.y) - NEAR) / getScale(),
      });
  }

  element.onpointermove = follow;
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  };

  /** @param {TankView} next @param {Aim} aim */
  function update(next, aim) {
    const { max_angle: angle, facing, last_shot: shot } = view = next;
    const behind = angle > 90 ? 110 : 25;
    const gust = (view.wind ?? 0) * facing;
    const barb = -5 * Math.sign(gust);

    element.setAttribute('viewBox', `${facing > 0 ? -behind : -110} -110 ${110 + behind} 138`);
    drawing.setAttribute('transform', `scale(${facing} 1)`);
    rings.setAttribute('d', [1, 2, 3].map((third) => {
      const radius = NEAR + (FAR - NEAR) * third / 3;

      return `M0 0H${radius}A${radius} ${radius} 0 0 0 ${radius * Math.cos(angle * DEGREE)} ${
        -radius * Math.sin(angle * DEGREE)}z`;
    }).join(''));
    wind.setAttribute('d',
      gust ? `M${barb - gust / 2}-84H${gust / 2 - barb}l${barb}-5m0 10 ${-barb}-5` : '');
    ghost.setAttribute('d', shot ? `M0 0L${locate(shot)}m-3-3 6 6m0-6-6 6` : '');
    arrow.setAttribute('d', 'M0 0L' + locate(aim));
    knob.setAttribute('d', `M${locate(aim)}m0-7a7 7 0 1 0 .01 0z`);
  }

  return { element, update };
}
