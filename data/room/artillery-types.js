// SPDX-License-Identifier: MIT
// The types of artillery's screens; see sow-world-device.c. Only the type checker reads this file.

/**
 * A weapon or a defence. Its title and description are in the host's language.
 * @typedef {object} Item
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {boolean} weapon
 * @property {string[]} moves The moves that may name it.
 * @property {number} [stock] Missing if it never runs out.
 * @property {number} [damage]
 * @property {number} blasts Only with damage, as is the reach.
 * @property {number} reach
 * @property {number} [max_distance]
 * @property {number} [price]
 * @property {number} [owner] The seat that has picked it.
 */

/**
 * @typedef {object} Tank
 * @property {number} seat
 * @property {number} x
 * @property {boolean} out
 * @property {boolean} winner
 * @property {number} rounds_won
 * @property {number} [team]
 * @property {number} [damage]
 * @property {number} [points]
 * @property {number} [health]
 * @property {number} full_health Only with health, as is the shield.
 * @property {number} shield
 */

/**
 * @typedef {{angle: number, velocity: number}} Aim
 * @typedef {Aim & {wind: number, damage?: number, miss?: number}} Shot
 */

/**
 * @typedef {object} Artillery
 * @property {'playing' | 'round-over' | 'shop' | 'draft' | 'over'} phase
 * @property {number} round
 * @property {number} rounds
 * @property {boolean} sudden_death
 * @property {number} [wind]
 * @property {number} [fuel]
 * @property {boolean} [drive_left]
 * @property {boolean} [drive_right]
 * @property {number} [money]
 * @property {Shot} [last_shot]
 * @property {string} weapon
 * @property {number} facing
 * @property {number} max_angle
 * @property {number} min_velocity
 * @property {number} max_velocity
 * @property {Tank[]} tanks The best first.
 * @property {Item[]} items
 * @typedef {import('./types.js').GameView & Aim & Artillery} TankView
 */

/**
 * @typedef {(move: string, keys?: object) => void} Order Makes a move as soon as it can be made.
 * @typedef {import('./types.js').Screen<TankView>} Scene
 */

export {};
