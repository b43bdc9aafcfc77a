import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-shadow': 'error' } },
    {
        // These scripts share one scope, so it is tsc that knows which names are defined.
        files: ['game/platform/web/**/*.js'],
        languageOptions: { sourceType: 'script' },
        rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local' }] },
    },
    { files: ['tests/web/*.js', '**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
