import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInThisContext } from 'node:vm';
import { packed } from '../../game/platform/web/pack.mjs';
import { firstLevel, root } from './tab.js';

const LzmaDecoder = runInThisContext(`${readFileSync(new URL('game/platform/web/page/lzma.js', root))}; LzmaDecoder`);
const noise = (outputLength) => createHash('shake256', { outputLength }).digest();

const samples = {
    'no bytes': Buffer.alloc(0),
    'one byte': Buffer.of(255),
    'a long run of one byte': Buffer.alloc(100_000, 7),
    'noise that repeats from far back': Buffer.concat([noise(300_000), Buffer.alloc(9_000_000), noise(300_000)]),
    'a level': Buffer.from(firstLevel),
    'the program': readFileSync(new URL('build/web/clew.wasm', root)),
};

for (const [name, bytes] of Object.entries(samples)) {
    test(`the page unpacks what xz packs: ${name}`, () => assert.ok(bytes.equals(new LzmaDecoder(packed(bytes), bytes.length).unpack())));
}
