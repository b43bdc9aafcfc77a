import { execFileSync } from 'node:child_process';

/** @param {Uint8Array} bytes To be unpacked by page/lzma.js. */
export const packed = (bytes) => execFileSync('xz', ['--format=raw', '--lzma1=preset=8,nice=273,lc=3,lp=0,pb=0', '--stdout'], { input: bytes, maxBuffer: Infinity });
