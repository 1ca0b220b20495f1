// SPDX-License-Identifier: MIT
// The types of handing in; see src/lab/hand-in. Only the type checker reads this file.

/** @import { View } from './types.js' */

/**
 * @typedef {{id: string, text: string}} Choice Its text has blanks, such as {points}.
 * @typedef {{conditions: Choice[], limits: Choice[], max: number, examples: string[]}} Choices
 * @typedef {{id: string, points: number, rolls: number}} Limit
 * @typedef {{condition: string, amount: number, limit: Limit, otherwise?: Limit}} Sentence
 * @typedef {{place: number, of: number, notes: {heading: string, text: string}[]}} Feedback
 */

/**
 * The answer to a check, which has either words or a problem.
 * @typedef {object} Reading
 * @property {string} [words]
 * @property {string} [warnings]
 * @property {Sentence} [sentence]
 * @property {string} [problem]
 * @property {number} [start]
 * @property {number} [end]
 * @property {string} [suggestion]
 */

/**
 * @typedef {object} HandIn
 * @property {string} [class]
 * @property {number} goal
 * @property {boolean} open
 * @property {Choices} choices
 * @property {{text: string, words?: string}} [entry]
 * @property {Feedback} [feedback]
 * @property {boolean} [changed] The entry is no longer the rule that the feedback is about.
 * @typedef {View & HandIn} HandInView
 */

export {};
