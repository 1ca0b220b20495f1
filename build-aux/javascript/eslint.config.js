// SPDX-License-Identifier: MIT

import js from '@eslint/js';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      // The type checker knows the browser's names.
      'no-undef': 'off',
      'eqeqeq': 'error',
      'max-len': ['error', 100],
      'no-var': 'error',
      'prefer-const': 'error',
      'quotes': ['error', 'single', { avoidEscape: true }],
      'semi': 'error',
      'no-restricted-properties': [
        'error',
        ...markup.map((property) => ({ property, message: 'Text must stay text.' })),
      ],
      'no-restricted-syntax': ['error', {
        selector: 'TemplateLiteral CallExpression[callee.name=/^(_|C_|ngettext)$/]',
        message: 'xgettext does not look inside template literals.',
      }],
    },
  },
];
