// SPDX-License-Identifier: MIT
// The types of the shell, Pig and the class game. Only the type checker reads this file.

/**
 * What every view has.
 * @typedef {object} View
 * @property {string} kind
 * @property {number} at The position's number, which a move names.
 * @property {string} name
 * @property {string[]} moves The moves that may be made now.
 */

/**
 * What the view of any game adds; see sow-game-activity.h.
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} color
 * @property {boolean} paused
 * @property {boolean} busy
 * @property {boolean} over
 * @property {boolean} stand_in
 * @property {number} [place]
 */

/**
 * @typedef {{name: string, color: string, computer: boolean, place?: number}} Player
 * @typedef {View & Seat & {turn: number, players: Player[]}} GameView A game without a host.
 * @typedef {View & {free_seats?: string[]}} LobbyView
 * @typedef {View & Partial<GameView & LobbyView>} AnyView
 */

/**
 * @typedef {object} Link
 * @property {(move: string, keys?: object) => Promise<any>} send Makes a move in the position on
 *   show, and gives the host's answer. The shell shows a refusal that nobody catches.
 */

/**
 * What the module of a kind of view makes.
 * @template V
 * @typedef {{element: HTMLElement, update: (view: V) => void}} Screen
 */

/**
 * @typedef {{count: number, faces: number, coin: boolean}} Dice
 * @typedef {'waiting' | 'nervous' | 'pleased' | 'stricken' | 'crowned'} Mood
 */

/**
 * The last move in Pig that has played out.
 * @typedef {object} PigMove
 * @property {'roll' | 'bust' | 'wipe-out' | 'bank' | 'win'} outcome
 * @property {number} seat
 * @property {number} points
 */

/**
 * @typedef {object} Pig
 * @property {Dice} dice
 * @property {boolean} real_dice
 * @property {number} goal
 * @property {number[]} scores
 * @property {number} total
 * @property {number} turns
 * @property {boolean} rolling
 * @property {number[]} faces
 * @property {PigMove} [last]
 * @typedef {GameView & Pig} PigView
 */

/**
 * @typedef {object} Class
 * @property {Dice} dice
 * @property {number} round
 * @property {number} rounds
 * @property {number} total
 * @property {number[]} faces
 * @property {'ready' | 'standing' | 'seated' | 'bust' | 'wipe-out'} state
 * @property {boolean} lost
 * @property {number} gain
 * @property {number} score
 * @property {number} rank
 * @property {number} n_players
 * @property {boolean} rolling
 * @typedef {View & Seat & Class} ClassView
 */

export {};
