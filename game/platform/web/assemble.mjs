// Puts the compiled game into one page, FOLDER/clew.html, and makes the folder for a host, FOLDER/site.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2];
const here = (/** @type {string} */ path) => new URL(path, import.meta.url);
const textOf = (/** @type {string | URL} */ path) => readFileSync(path, 'utf8');

// A browser can unpack gzip by itself, but xz makes the program a third smaller.
const program = execFileSync('xz', ['--check=crc32', '--lzma2=dict=8MiB,nice=273,pb=0', '--stdout', join(folder, 'clew.wasm')], { maxBuffer: Infinity });
const unpacker = textOf(here('node_modules/xz-decompress/dist/package/xz-decompress.min.js'));

// These share one scope. Emscripten's own script comes last, and starts the game.
const scripts = ['painter', 'storage', 'files', 'address', 'mirror', 'keeping', 'speaker', 'input', 'loop'];
const script = [unpacker, 'var Module = {};', ...scripts.map((name) => textOf(here(`page/${name}.js`))), `((Module) => {${textOf(join(folder, 'clew.js'))}\n})(Module);`].join('\n');
const page = textOf(here('../../../assets/page.html')).replace('PROGRAM', program.toString('base64')).replace('<script></script>', () => `<script>\n${script}</script>`);
writeFileSync(join(folder, 'clew.html'), page);

const site = join(folder, 'site');
const hosted = page.replace('<title>', '<link rel="manifest" href="manifest.json">\n<link rel="apple-touch-icon" href="icon-192.png">\n<title>');
cpSync(here('../../../assets/site'), site, { recursive: true });
for (const name of ['index.html', 'clew.html']) writeFileSync(join(site, name), hosted);
// A browser looks for an update by comparing this file, so it names the page's contents.
const release = createHash('sha256').update(hosted).digest('hex').slice(0, 16);
writeFileSync(join(site, 'offline.js'), textOf(here('worker/offline.js')).replace('RELEASE', release));
