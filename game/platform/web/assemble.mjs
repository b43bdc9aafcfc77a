// Puts the compiled game into one page, FOLDER/clew.html, and makes the folder for a host, FOLDER/site.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packed } from './pack.mjs';

const folder = process.argv[2];
const here = (/** @type {string} */ path) => new URL(path, import.meta.url);
const textOf = (/** @type {string | URL} */ path) => readFileSync(path, 'utf8');

// These share one scope. Emscripten's own script comes last, and starts the game.
const scripts = ['lzma', 'painter', 'storage', 'files', 'address', 'mirror', 'keeping', 'speaker', 'input', 'loop'];
const script = ['var Module = {};', ...scripts.map((name) => textOf(here(`page/${name}.js`))), `((Module) => {${textOf(join(folder, 'clew.js'))}\n})(Module);`].join('\n');
const program = readFileSync(join(folder, 'clew.wasm'));
const page = textOf(here('../../../assets/page.html')).replace('PROGRAM_SIZE', String(program.length)).replace('PROGRAM', packed(program).toString('base64'))
    .replace('<script></script>', () => `<script>\n${script}</script>`);
writeFileSync(join(folder, 'clew.html'), page);

const site = join(folder, 'site');
const hosted = page.replace('<title>', '<link rel="manifest" href="manifest.json">\n<link rel="apple-touch-icon" href="icon-192.png">\n<title>');
cpSync(here('../../../assets/site'), site, { recursive: true });
for (const name of ['index.html', 'clew.html']) writeFileSync(join(site, name), hosted);
// A browser looks for an update by comparing this file, so it names the page's contents.
const release = createHash('sha256').update(hosted).digest('hex').slice(0, 16);
writeFileSync(join(site, 'offline.js'), textOf(here('worker/offline.js')).replace('RELEASE', release));
