// One evening's play in each browser that is not Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { firefox } from './firefox.js';
import { OtherTab, serveWatched } from './other-tab.js';
import { eventually, root, routeOf } from './tab.js';
import { webkit } from './webkit.js';

const route = routeOf(readFileSync(new URL('levels/1-first-threads/loose-end.txt', root), 'utf8'));
const address = await serveWatched();

async function winAndAskForHint(tab) {
    await tab.press('Enter');
    await tab.titled('Loose end - Clew');
    await tab.walk(route);
    await tab.titled(`Loose end - solved in ${route.length} moves - Clew`);
    await tab.press('Enter');
    await tab.titled('Three doors - Clew');
    await tab.press('h');
    await tab.shows('Hide hint');
}

async function saveMaze(tab) {
    await tab.press('Escape');
    await tab.click('Main menu');
    await tab.click('Editor');
    await tab.press('Shift+ArrowRight t');
    await tab.page.keyboard.type('kept');
    await tab.press('Enter');
    await tab.titled('kept* - Clew');
    await tab.press('Control+s Enter');
    await tab.titled('kept - Clew');
    await eventually(() => 'the maze is not stored', async () => (await tab.stored()).includes('/user/mazes/kept.txt'));
}

async function reloadAndFindBoth(tab) {
    await tab.reload();
    await tab.titled('Clew');
    await tab.shows('3 of 429');
    await tab.click('Map');
    await tab.click('My mazes');
    await tab.press('Enter');
    await tab.titled('kept - Clew');
}

async function makeDailyPuzzle(tab) {
    await tab.press('Escape');
    await tab.click('Main menu');
    await tab.click('Daily puzzle');
    await tab.titled('Daily puzzle - Clew');
}

for (const browser of [firefox, webkit]) {
    const name = `in ${browser.name} a level is won, H shows the way, the record and a maze outlast a reload, and the daily puzzle is made`;
    test(name, { skip: browser.absence, timeout: 600_000 }, async (context) => {
        const tab = await OtherTab.launch(browser);
        context.after(() => tab.close());
        context.diagnostic(`${browser.name} ${tab.page.version}`);
        await tab.visit(address);
        for (const step of [winAndAskForHint, saveMaze, reloadAndFindBoth, makeDailyPuzzle]) {
            // A script's error says more than the wait that fails because of it.
            await step(tab).finally(async () => assert.equal(await tab.problems(), ''));
        }
    });
}
