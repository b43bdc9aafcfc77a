// Pictures out of the page and into it, in real Chromium.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Tab, launch, linkTo, maze, serve } from './tab.js';

const browser = await launch();
const served = await serve();
after(() => browser.close());

const levels = {
    'a puzzle': '5 3\n0 2\n4 0\n|_...\nLL_..\nL____\n\ntitle: Exported\npieces:\n...M.\n.....\n.....\n',
    // Its squares are so small that the rings round its ends hide walls.
    'a large maze': `${maze(['generate', '170x20', '--seed', 'large'])}\ntitle: Exported\n`,
    'a round maze': `${maze(['generate', '7', '--grid', 'round', '--seed', 'page'])}\ntitle: Exported\n`,
};

for (const [kind, level] of Object.entries(levels)) {
    test(`${kind} that the page exports as a PNG opens whole, there and in the terminal`, async () => {
        const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
        const problems = [];
        const tab = await Tab.open(context, linkTo(served, level), problems);
        await tab.titled('Exported - Clew');
        await tab.press('e');
        await tab.shows('Export…');
        const png = await tab.downloadOf(() => tab.press('Shift+E ArrowRight Enter'));
        assert.match(png.name, /\.png$/);
        assert.equal(maze(['convert', '-', '-'], png.buffer), maze(['convert', '-', '-'], level));

        const other = await Tab.open(await browser.newContext(), served, problems);
        await other.pick(png, () => other.click('Open a file'));
        await other.titled('Exported - Clew');
        assert.deepEqual(problems, []);
    });
}
