// What the page costs: its size, its start and a frame of play, in headless Chromium with no graphics card.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { desktop, launch, linkTo, maze, pageFile, phone, root } from './tab.js';

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const against = (value, limit, unit) => `${value.toFixed(1)} ${unit} (at most ${limit}: ${value <= limit ? 'met' : 'MISSED'})`;
const browser = await launch();

async function inNewProfile(device, address, measure, prepare = () => {}) {
    const page = await browser.newPage(device);
    await page.addInitScript(() => delete WebAssembly.Suspending); // which most phones lack
    await prepare(page);
    await page.goto(address);
    await page.locator('#waiting').waitFor({ state: 'detached' });
    const figure = await measure(page);
    await page.close();
    return figure;
}

/** Reading a pixel makes the browser finish the drawing that it had put off. */
function timeFrames() {
    return Array.from({ length: 61 }, (_, i) => {
        const before = performance.now();
        window.Module.loop.game.moveMouse(i, 1);
        window.Module.loop.game.frame();
        window.Module.painter.pen.getImageData(0, 0, 1, 1);
        return performance.now() - before;
    });
}

const bytes = readFileSync(pageFile);
console.log(`The page: ${(bytes.length / 1e6).toFixed(2)} MB, and gzipped ${against(gzipSync(bytes).length / 1e3, 2000, 'kB')}`);

const starts = [];
while (starts.length < 11) starts.push(await inNewProfile(desktop, pageFile.href, (page) => page.evaluate(() => performance.getEntriesByName('first frame')[0].startTime)));
console.log(`From opening the file to the first frame: ${against(median(starts), 1000, 'ms')}`);

const levels = { 'The great wall': readFileSync(new URL('levels/9-rivals/the-great-wall.txt', root)), '50x26': maze(['generate', '50x26', '--seed', 'frames']),
    '30 rings': maze(['generate', '30', '--grid', 'round', '--seed', 'frames']) };
for (const [screen, device] of [['1280x800', desktop], ['390x844 at three pixels to one', phone]]) {
    for (const [name, level] of Object.entries(levels)) {
        const times = await inNewProfile(device, linkTo(pageFile.href, level), async (page) => {
            await page.keyboard.press('h');
            await pause(2500);
            return page.evaluate(timeFrames);
        });
        console.log(`A frame of play with the hint, ${name}, ${screen}: ${against(median(times), 16, 'ms')}`);
    }
}

/** Runs in the page, from before the work begins until its level is on show. */
async function watchGaps() {
    const began = performance.now();
    let gap = 0;
    for (let last = began; document.title === 'Clew'; last = performance.now()) {
        await new Promise(requestAnimationFrame);
        gap = Math.max(gap, performance.now() - last);
    }
    return { gap, time: performance.now() - began };
}

const made = [];
for (let day = 4; day < 18; ++day) {
    const setDay = (page) => page.addInitScript((now) => (window.Date = class extends Date { constructor(...parts) { super(...(parts.length ? parts : [now])); } }), Date.UTC(2027, 0, day, 12));
    made.push(await inNewProfile(desktop, pageFile.href, async (page) => {
        await page.getByRole('button', { name: 'Daily puzzle' }).focus();
        await pause(1500);
        return (await Promise.all([page.evaluate(watchGaps), page.keyboard.press('Enter')]))[0];
    }, setDay));
}
const times = made.map(({ time }) => time);
console.log(`Making ${made.length} daily puzzles takes a median ${median(times).toFixed(0)} ms, and at most ${Math.max(...times).toFixed(0)} ms`);
console.log(`The longest wait between frames meanwhile: ${against(Math.max(...made.map(({ gap }) => gap)), 100, 'ms')}`);
await browser.close();
