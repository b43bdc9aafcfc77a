// The page in real Chromium. The rules themselves are tested natively; these are of what only a browser can get wrong.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { Tab, eventually, firstLevel, launch, launchOptions, linkTo, maze, pageFile, phone, routeOf, scenariosIn, serve, small, stall, win } from './tab.js';

const browser = await launch();
const served = await serve();
const scenario = scenariosIn(browser);
after(() => browser.close());

test('the page is at most 2 MB gzipped', () => assert.ok(gzipSync(readFileSync(pageFile)).length <= 2e6));

for (const [place, address] of [['from a file', pageFile.href], ['from a server', served]]) {
    describe(place, () => {
        scenario('a level is won by keys, H shows the way, and both outlast a reload', async (open) => {
            const tab = await open(address);
            assert.doesNotMatch(await tab.text(), /Quit/);
            await tab.press('Enter');
            await win(tab, firstLevel, 'Loose end');
            await tab.press('Enter');
            await tab.titled('Three doors - Clew');
            await tab.press('h ArrowUp');
            await tab.shows('Hide hint');
            await tab.reload();
            await tab.shows('3 of 429');
            await tab.click('Continue');
            await tab.shows('hinted');
        });

        scenario('the Lab steps by a clicker, presents, and runs to the end', async (open) => {
            const tab = await open(address);
            await tab.click('Lab');
            await tab.shows('Stack against Shortest');
            await tab.press('v PageDown PageDown');
            await tab.shows('Took (1, 0) from the front');
            await tab.press('End');
            await tab.shows('It is F');
        });

        scenario('a puzzle is won by touch, with a wait and an undo', async (open) => {
            const tab = await open(linkTo(address, stall));
            for (const move of 'RRR') await tab.swipe(move);
            await tab.titled('The stall - caught - Clew');
            await tab.tap('Restart');
            await tab.tap('Wait');
            await tab.tap('Undo');
            for (const move of routeOf(stall)) await tab.swipe(move);
            await tab.titled('The stall - solved in 8 moves - Clew');
            await tab.shows('Not one move wasted');
        }, phone);

        scenario('an edit is a draft after a reload, and once saved it reopens', async (open) => {
            const tab = await open(address);
            await tab.click('Editor');
            await tab.press('Shift+ArrowRight t');
            await tab.page.keyboard.type('Mÿ mazx');
            await tab.press('Backspace');
            await tab.page.keyboard.type('e');
            await tab.press('Enter');
            await tab.reload();
            await tab.click('Restore');
            await tab.titled('Mÿ maze* - Clew');
            await tab.press('Control+s Enter');
            await tab.titled('Mÿ maze - Clew');
            await tab.reload();
            await tab.click('Map');
            await tab.click('My mazes');
            await tab.press('Enter');
            await tab.titled('Mÿ maze - Clew');
            await tab.walk('R');
            await tab.walk(`${'D'.repeat(13)}${'R'.repeat(17)}`);
            await tab.titled('Mÿ maze - solved in 30 moves - Clew'); // the first press met the new wall
        });

        scenario('a level travels as a link, and its words stay words', async (open) => {
            const title = '<img src=x onerror=alert(1)> 迷路';
            const sender = await open(linkTo(address, `${small}\ntitle: ${title}\n`));
            await sender.press('Escape');
            await sender.click('Copy link');
            const link = await sender.page.evaluate(() => navigator.clipboard.readText());
            assert.match(link, /clew\.html#check=\w{8}&level=[\w-]+$/);
            const friend = await open(link);
            await win(friend, small, title);
            assert.equal(await friend.page.locator('img').count(), 0);

            const walls = link.slice(0, link.indexOf('level=') + 6 + Math.ceil((4 * small.length) / 3));
            for (const broken of [walls, link.slice(0, address.length + 10), `${address}#level=%%%`]) await (await open(broken)).shows('This link is broken');
        });

        scenario('two tabs keep all that either has won, and leave the draft of a live editor alone', async (open) => {
            const [one, other] = [await open(address), await open(linkTo(address, small))];
            await one.press('Enter');
            await win(one, firstLevel, 'Loose end');
            await eventually(() => 'the record is not stored', async () => (await other.stored()).includes('progress.json'));
            await win(other, small, 'Shared level.txt');
            await other.press('Escape');
            await other.click('Editor');
            await other.press('Shift+ArrowRight');
            await eventually(() => 'there is no draft', async () => (await one.stored()).includes('drafts/'));

            const third = await open(address);
            await third.shows('3 of 429');
            assert.doesNotMatch(await third.text(), /Restore/);
            const progress = await third.page.evaluate(() => localStorage.getItem('clew:/user/progress.json'));
            assert.equal(Object.keys(JSON.parse(progress.slice(progress.indexOf(':') + 1)).levels).length, 2);
            await other.page.close();
            await eventually(() => 'the draft is not offered', async () => {
                await third.reload();
                return (await third.text()).includes('Restore');
            });
        });
    });
}

test('a run outlasts a restart of the browser', async () => {
    const profile = mkdtempSync(join(tmpdir(), 'clew-'));
    const problems = [];
    for (const restarted of [false, true]) {
        const context = await chromium.launchPersistentContext(profile, launchOptions);
        try {
            const tab = await Tab.open(context, pageFile.href, problems);
            await tab.press('Enter');
            await tab.walk(restarted ? routeOf(firstLevel).slice(5) : routeOf(firstLevel).slice(0, 5));
            await tab.titled(restarted ? 'Loose end - solved in 17 moves - Clew' : 'Loose end - Clew');
        } finally {
            await context.close();
        }
    }
    rmSync(profile, { recursive: true });
    assert.deepEqual(problems, []);
});

scenario('the same seeds give the same mazes and puzzles as the native build', async (open) => {
    const tab = await open(served, (page) => page.clock.setFixedTime(new Date(2026, 2, 8, 12)));
    await tab.click('Editor');
    const generators = ['backtracker', 'prim', 'kruskal', 'wilson', 'eller', 'hunt-and-kill', 'division', 'sidewinder'];
    const made = new Set();
    for (let steps = 0; steps < generators.length; ++steps) {
        await tab.press(`g ${'ArrowRight '.repeat(steps)}ArrowDown ArrowDown`);
        await tab.page.keyboard.type('same');
        await tab.press('Enter');
        made.add((await tab.downloadOf(() => tab.click('Download'))).buffer.toString());
        await pause(120); // Chromium drops the eleventh download in a second
    }
    assert.deepEqual(made, new Set(generators.map((name) => maze(['generate', '18x14', '--algorithm', name, '--seed', 'same']))));

    // The fingerprints are those that the desktop's tests pin. A hint stores a mark under that name.
    await tab.press('Escape');
    await tab.click("Don't save");
    await tab.click('Daily puzzle');
    await tab.titled('Daily puzzle - Clew');
    await tab.press('h');
    for (const code of ['Z300-0086', 'Z300-025E']) {
        await tab.shows('Next: ');
        await tab.press('Escape');
        await tab.click('Main menu');
        await tab.click('Free play');
        await tab.click('Enter a code');
        await tab.page.keyboard.type(code);
        await tab.press('Enter');
        await tab.titled('Mixed, fiendish - Clew');
        await tab.press('h');
    }
    await tab.shows('Next: ');
    for (const fingerprint of [/e16cb900cc6e3b3d/, /dcdaef4c9056cd3e/, /60d5d6d9/]) assert.match(await tab.stored(), fingerprint);
});

scenario('a hexagonal maze comes as a link, and is won by swipes after a pinch and a reload', async (open) => {
    const level = `${maze(['generate', '5x4', '--grid', 'hex', '--seed', 'page'])}\ntitle: Honeycomb\n`;
    const cells = JSON.parse(maze(['-', '--solver', 'shortest', '--json'], level)).route;
    const middles = cells.map(([column, row]) => [column + (row % 2) / 2, row * 0.87]);
    const tab = await open(linkTo(served, level));
    await tab.titled('Honeycomb - Clew');
    await tab.touch([[170, 400], [150, 400]], [[220, 400], [240, 400]]);
    for (let i = 1; i < middles.length; ++i) {
        const [x, y] = [0, 1].map((axis) => 50 * (middles[i][axis] - middles[i - 1][axis]));
        await tab.touch([[190, 670], [190 + x, 670 + y]]);
        if (i !== 3) continue;
        await eventually(() => 'the run is not stored', async () => (await tab.stored()).includes('runs/'));
        await pause(300);
        await tab.reload();
        await tab.titled('Honeycomb - Clew');
    }
    await tab.titled(`Honeycomb - solved in ${cells.length - 1} moves - Clew`);
}, phone);

scenario('slow work shows its progress and can be cancelled, and a maze past the limit is refused', async (open) => {
    // A corridor's rating cannot rise, so no lucky seed ends the search before its card appears.
    const corridor = `40 1\n0 0\n39 0\nL${'_'.repeat(39)}\n\ntitle: The corridor\n`;
    const tab = await open(linkTo(served, corridor), (page) => page.addInitScript(() => delete WebAssembly.Suspending));
    await tab.titled('The corridor - Clew');
    await tab.press('e');
    await tab.click('Make it harder');
    await tab.click('Cancel');
    await tab.press('Shift+B');
    await tab.page.keyboard.type('100000');
    await tab.shows('The limit is 1,000,000 squares');
});

scenario('files come in by picker, drop and paste, and go out as PNG, SVG and print', async (open) => {
    const tab = await open(served, (page) => page.addInitScript(() => (window.print = () => (window.printed = true))));
    await tab.pick({ name: 'picked.txt', mimeType: 'text/plain', buffer: Buffer.from(small) }, () => tab.click('Open a file'));
    await tab.titled('picked.txt - Clew');
    await tab.page.evaluate(async () => {
        const picture = new OffscreenCanvas(70, 50);
        ['XXXXXXX', '..X...X', 'X.X.X.X', 'X...X..', 'XXXXXXX'].forEach((row, y) => {
            [...row].forEach((square, x) => square === 'X' && picture.getContext('2d').fillRect(10 * x, 10 * y, 10, 10));
        });
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([await picture.convertToBlob()], 'dropped.png'));
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
    await tab.click('Use this maze');
    await tab.titled('dropped.png - Clew');
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), `${small}\ntitle: A & <b>\n`);
    await tab.press('Control+v');
    await tab.titled('A & <b> - Clew');

    await tab.press('e Control+s');
    await eventually(() => 'it is not among My mazes', async () => (await tab.stored()).includes('/user/mazes/a-b.txt'));
    const png = await tab.downloadOf(() => tab.press('Shift+E ArrowRight Enter'));
    assert.equal(png.buffer.toString('latin1', 1, 4), 'PNG');
    const svg = await tab.downloadOf(() => tab.press('Shift+E ArrowLeft Enter'));
    assert.match(svg.buffer.toString(), />A &amp; &lt;b&gt;<\/text>/);
    await tab.press('Shift+E Enter');
    await tab.page.waitForFunction(() => window.printed);
    assert.equal((await tab.page.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g).length, 1);
    assert.equal(await tab.page.locator('#pages img').count(), 0, 'a later print would show this sheet again');
});

for (const [trouble, words, prepare] of [
    ['refused', 'refuses storage', () => Object.defineProperty(window, 'localStorage', { get: () => { throw new DOMException('No', 'SecurityError'); } })],
    ['full', 'storage is full', () => {
        for (let size = 1 << 22; size >= 1; size /= 2) {
            try {
                localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
            } catch {
                continue;
            }
        }
    }],
]) {
    scenario(`with storage ${trouble} the game says so and plays on, and a backup keeps what was won`, async (open) => {
        const tab = await open(linkTo(served, firstLevel), (page) => page.addInitScript(prepare));
        const dismiss = async () => {
            await tab.shows('A problem with a file');
            assert.match((await tab.text()).replaceAll('\n', ' '), new RegExp(words));
            await tab.press('Escape');
            await pause(200);
        };
        if (trouble === 'refused') await dismiss();
        const route = routeOf(firstLevel);
        await tab.walk(route[0]);
        await dismiss();
        await tab.walk(route.slice(1));
        await dismiss();
        await tab.press('Escape');
        await tab.click('Settings');
        const backup = await tab.downloadOf(() => tab.click('Save a backup'));

        const elsewhere = await open(pageFile.href);
        await elsewhere.click('Settings');
        await elsewhere.pick(backup, () => elsewhere.click('Load a backup'));
        await elsewhere.shows('3 of 429');
    });
}

scenario('a pack of three is renamed, reordered, deleted from, restored, and kept by a friend', async (open) => {
    const designer = await open(served);
    await designer.click('Editor');
    for (const title of ['One', 'Two', 'Three']) {
        await designer.press('ArrowRight Shift+ArrowDown t');
        await designer.page.keyboard.type(title);
        await designer.press('Enter Shift+K');
        if (title === 'One') await designer.page.keyboard.type('Trio');
        await designer.press('Enter');
        await designer.titled(`${title} - Clew`);
    }
    await designer.reload();
    await designer.click('Map');
    await designer.press('PageUp');
    await designer.press('F2');
    await designer.page.keyboard.type('First');
    await designer.press('Enter a Shift+ArrowDown ArrowDown Delete Escape c');
    await designer.click('Delete');
    await designer.reload();
    await designer.click('Map');
    await designer.press('Control+z Control+z c Enter');
    await designer.shows('here of 3 levels');
    await designer.click('Copy link');
    await designer.shows('on the clipboard');

    const link = await designer.page.evaluate(() => navigator.clipboard.readText());
    const friend = await open(link.replace(served, pageFile.href)); // another address has other storage
    await friend.titled('Two - Clew');
    await friend.press('Escape');
    await friend.click('Keep');
    await friend.shows('now in your library');
    await friend.reload();
    await friend.click('Map');
    await friend.press('PageUp');
    for (const level of ['1  Two', '2  First', '3  Three']) await friend.shows(level);
});

scenario('a link leaves the address once it is left behind, so a reload offers the draft', async (open) => {
    const tab = await open(linkTo(served, small));
    await tab.walk('R');
    await tab.reload();
    await tab.shows('Back where you left off');
    await tab.press('r e Shift+ArrowRight');
    assert.equal(tab.page.url(), served);
    await tab.reload();
    await tab.shows('Restore');
});

scenario('ten pictures open at once, and still play from the library after a reload', async (open) => {
    const tab = await open(served);
    await tab.page.evaluate(async () => {
        const dataTransfer = new DataTransfer();
        for (let number = 1; number <= 10; ++number) {
            const side = 9 + number;
            const picture = new OffscreenCanvas(7 * side, 5 * side);
            ['XXXXXXX', '..X...X', 'X.X.X.X', 'X...X..', 'XXXXXXX'].forEach((row, y) => {
                [...row].forEach((square, x) => square === 'X' && picture.getContext('2d').fillRect(side * x, side * y, side, side));
            });
            dataTransfer.items.add(new File([await picture.convertToBlob()], `${number}.png`));
        }
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
    const playFirst = async () => {
        await tab.shows('1  1.png');
        await tab.press('Enter');
        await tab.click('Use this maze');
        await tab.titled('1.png - Clew');
    };
    await playFirst();
    await tab.press('Escape');
    await tab.click('Map');
    await tab.click('Add to library');
    await eventually(() => 'they are not stored', async () => (await tab.stored()).includes('/9.png'));
    await tab.reload();
    await tab.click('Map');
    await tab.press('PageUp');
    await playFirst();
});

scenario('the page sleeps when idle, is sharp, and leaves the browser its keys', async (open) => {
    const tab = await open(linkTo(served, small));
    const frames = () => tab.page.evaluate(() => window.watched.frames);
    await eventually(() => 'it never sleeps', async () => (await frames()) === (await pause(700).then(frames)));
    assert.equal(await tab.page.evaluate(() => document.querySelector('canvas').width), 1600);
    const isTaken = (key) => tab.page.evaluate((init) => !window.dispatchEvent(new KeyboardEvent('keydown', { ...init, cancelable: true })), key);
    await tab.press('e');
    for (const key of ['r', 'n', 'l', 't', 'w', '+', '0']) assert.equal(await isTaken({ key, ctrlKey: true }), false, key);
    for (const key of ['F5', 'F11', 'F12']) assert.equal(await isTaken({ key, code: key }), false, key);
    assert.equal(await isTaken({ key: 'z', code: 'KeyZ', ctrlKey: true }), true);
}, { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.25 });

scenario('a controller plays, and the game is heard', async (open) => {
    const tab = await open(linkTo(served, small), (page) => page.addInitScript(() => {
        window.pad = { mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
        navigator.getGamepads = () => [window.pad];
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
            window.loudest = Math.max(...this.buffer.getChannelData(0));
            start.call(this);
        };
    }));
    await tab.press('Shift');
    await tab.page.evaluate(async (route) => {
        window.dispatchEvent(new Event('gamepadconnected'));
        for (const axes of [...route].flatMap((move) => [{ U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] }[move], [0, 0]])) {
            window.pad.axes = axes;
            await new Promise(requestAnimationFrame);
        }
    }, routeOf(small));
    await tab.titled('Shared level.txt - solved in 4 moves - Clew');
    assert.ok((await tab.page.evaluate(() => window.loudest)) > 0.05);
});

scenario('on a phone a text field takes the focus, and what an input method rewrites arrives once', async (open) => {
    const tab = await open(served);
    await tab.tap('Free play');
    await tab.tap('Enter a code');
    assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), 'INPUT');
    const session = await tab.page.context().newCDPSession(tab.page);
    for (const text of ['G', 'G4', 'G300']) await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await session.send('Input.insertText', { text: 'G300-00Z5' });
    await tab.tap('Play');
    await tab.titled('Minotaur, easy - Clew');
    assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), 'CANVAS');
}, phone);

scenario("a student's log is pasted or dropped on its maze, and a long one is read behind a card", async (open) => {
    const tab = await open(linkTo(served, small));
    await tab.page.evaluate(() => navigator.clipboard.writeText('push 0 0\npush 1 0\npush 2 0\n'));
    await tab.press('Control+v');
    await tab.shows('Step 3 pushed (2, 0), but a wall');
    await tab.page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([`push 0 0\n${'push 1 0\npop\n'.repeat(200_000)}push 0 1\npush 2 0\n`], 'log.txt'));
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
    await tab.shows('Step 400002 pushed (0, 1)');
});
