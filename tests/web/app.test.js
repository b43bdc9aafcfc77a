// What makes the page feel like an app: it works offline, updates, goes back, and loses nothing.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { eventually, firstLevel, launch, linkTo, phone, routeOf, scenariosIn, serve, serveSite, small, win } from './tab.js';

const browser = await launch();
const served = await serve();
const scenario = scenariosIn(browser);
after(() => browser.close());

const installed = (tab) => eventually(() => 'it is not installed', () => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
const back = (tab) => tab.page.evaluate(() => void setTimeout(() => history.back()));

scenario('once visited, it starts with no network, and so does a link to it', async (open) => {
    const host = await serveSite();
    const tab = await open(host.address);
    await installed(tab);
    const session = await tab.page.context().newCDPSession(tab.page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
    await tab.page.close();

    host.isUp = false;
    await (await open(host.address)).shows('Follow the thread');
    await win(await open(linkTo(`${host.address}clew.html`, small)), small, 'Shared level.txt');
});

scenario('an update arrives by itself, but waits for the menu, and the run goes on', async (open) => {
    const host = await serveSite();
    const tab = await open(host.address);
    const release = () => tab.page.evaluate(() => document.body.dataset.release).catch(() => 'on its way');
    await installed(tab);
    await tab.press('Enter');
    await tab.walk(routeOf(firstLevel).slice(0, 5));

    host.release = 'second';
    await tab.page.evaluate(() => new Promise((arrived) => {
        navigator.serviceWorker.addEventListener('controllerchange', arrived);
        window.dispatchEvent(new Event('online'));
    }));
    await tab.walk(routeOf(firstLevel)[5]);
    await pause(300);
    assert.equal(await release(), '');

    await back(tab);
    await eventually(() => 'it is not updated', async () => (await release()) === 'second');
    await tab.started();
    await tab.click('Continue');
    await tab.walk(routeOf(firstLevel).slice(6));
    await tab.titled('Loose end - solved in 17 moves - Clew');
    assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
});

scenario('a canvas that has lost its pixels is drawn again', async (open) => {
    const tab = await open(linkTo(served, small));
    const picture = async () => (await tab.page.screenshot()).toString('base64');
    let before;
    await eventually(() => 'it never rests', async () => (before = await picture()) === (await pause(700).then(picture)));
    await tab.page.evaluate(() => document.querySelector('canvas').addEventListener('contextrestored', () => (window.isRestored = true)));
    await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
    await eventually(() => 'it was not lost and restored', () => tab.page.evaluate(() => window.isRestored));
    await eventually(() => 'it differs', async () => (await picture()) === before);
});

scenario('Back closes one screen at a time, and leaves only from the menu', async (open) => {
    const tab = await open(served);
    await tab.tap('Calendar');
    await tab.tap('Close');
    await tab.tap('Map');
    await tab.shows('Loose end');
    await tab.press('Enter');
    await tab.titled('Loose end - Clew');
    await tab.tap('Menu');
    await tab.shows('Main menu');
    for (const shown of ['Restart', 'Three doors', 'Follow the thread']) {
        await back(tab);
        await eventually(() => tab.text(), async () => (await tab.text()).includes(shown) && !(await tab.text()).includes('Main menu'));
    }
    await back(tab);
    await tab.page.waitForURL('about:blank');
}, phone);

scenario('Back from a link goes to the menu, and a second link opens in the same tab', async (open) => {
    const tab = await open(linkTo(served, small));
    await tab.titled('Shared level.txt - Clew');
    await back(tab);
    await tab.shows('Follow the thread');
    assert.equal(tab.page.url(), served);
    await tab.page.evaluate((link) => (location.href = link), linkTo(served, firstLevel));
    await tab.titled('Loose end - Clew');
    await back(tab);
    await tab.titled('Clew');
});

scenario('an open tab shows what another has won', async (open) => {
    const [idle, busy] = [await open(served), await open(served)];
    await idle.shows('0 of 429');
    await busy.press('Enter');
    await win(busy, firstLevel, 'Loose end');
    await idle.shows('3 of 429');
});

scenario('a move stores a bounded amount however long the run is, and the run comes back whole', async (open) => {
    const tab = await open(linkTo(served, small));
    await tab.walk('R');
    await eventually(() => 'it is not stored', async () => (await tab.stored()).includes('.jsonl'));
    await tab.page.evaluate(() => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, value) {
            window.longest = Math.max(window.longest ?? 0, value.length);
            setItem.call(this, key, value);
        };
    });
    await tab.walk(`${'LR'.repeat(60)}L`);
    assert.ok((await tab.page.evaluate(() => window.longest)) < 1200);
    assert.match(await tab.stored(), /^clew\+\d+\+3:\/user\/runs\/\w+\.jsonl$/m);
    await tab.reload();
    await tab.walk(routeOf(small));
    await tab.titled('Shared level.txt - solved in 126 moves - Clew');
    await eventually(() => 'the run is left', async () => !(await tab.stored()).includes('.jsonl'));
});

scenario('both versions of the storage open: a file in one key, and a file with additions', async (open) => {
    const tab = await open(served, (page) => page.addInitScript(() => Object.assign(localStorage, {
        'clew:/user/mazes/a.txt': '1700000000000:3 2\n0 0\n2 0\nL.|\nL__\n\ntitle: Whole\n',
        'clew:/user/mazes/b.txt': '1700000000000:3 2\n0 0\n2 0\nL.|\nL__\n\ntitle: In',
        'clew+1700000000000+1:/user/mazes/b.txt': '1700000000005: three',
        'clew+1700000000000+2:/user/mazes/b.txt': '1700000000009: parts\n',
        'clew+1600000000000+1:/user/mazes/a.txt': '1600000000005:left by an older file',
    })));
    await tab.click('Map');
    await tab.click('My mazes');
    for (const title of ['1  Whole', '2  In three parts']) await tab.shows(title);
});

scenario('where storage may be cleared, the player is told once, and only with something to lose', async (open) => {
    const tab = await open(served, (page) => page.addInitScript(() => (navigator.storage.persist = async () => !(window.asked = true))));
    const advice = tab.page.getByText('may clear your progress');
    await tab.press('Enter');
    assert.equal(await tab.page.evaluate(() => window.asked), undefined);
    await win(tab, firstLevel, 'Loose end');
    await tab.page.waitForFunction(() => window.asked);
    assert.equal(await advice.isVisible(), false);
    await tab.press('Escape');
    await advice.waitFor();
    await tab.page.getByRole('button', { name: 'OK', exact: true }).click();
    await advice.waitFor({ state: 'hidden' });
    await tab.reload();
    await tab.shows('3 of 429');
    assert.equal(await advice.isVisible(), false);
});

scenario('the screen stays awake in play, until the player has been idle for minutes', async (open) => {
    const tab = await open(served, async (page) => {
        await page.clock.install();
        await page.addInitScript(() => {
            window.locks = 0;
            navigator.wakeLock.request = async () => ++window.locks && { release: () => --window.locks };
        });
    });
    const holds = (count) => eventually(() => `it does not hold ${count}`, () => tab.page.evaluate((wanted) => window.locks === wanted, count));
    await holds(0);
    await tab.press('Enter');
    await holds(1);
    await tab.page.clock.fastForward('04:00');
    await holds(0);
    await tab.walk(routeOf(firstLevel)[0]);
    await holds(1);
    await back(tab);
    await holds(0);
});

scenario("a field is the browser's own: it takes a paste, asks for digits, and stays above the keyboard", async (open) => {
    const tab = await open(served);
    await tab.tap('Free play');
    await tab.tap('Custom');
    const columns = tab.page.getByRole('textbox', { name: 'Columns' });
    await columns.tap();
    assert.equal(await columns.getAttribute('inputmode'), 'numeric');
    await tab.page.evaluate(() => navigator.clipboard.writeText('13'));
    await tab.press('Control+a Control+v');
    await tab.shows('13');

    const rows = tab.page.getByRole('textbox', { name: 'Rows' });
    await rows.focus();
    await tab.page.evaluate(() => {
        Object.defineProperty(visualViewport, 'height', { value: 400 });
        visualViewport.dispatchEvent(new Event('resize'));
    });
    await eventually(() => 'the field is under the keyboard', async () => {
        const { y, height } = await rows.boundingBox();
        return height > 20 && y + height <= 400;
    });
    assert.equal(await rows.evaluate((field) => field === document.activeElement), true);
}, { ...phone, permissions: ['clipboard-read', 'clipboard-write'] });

scenario('on a Mac the keys are named with Cmd, and a middle click pastes nothing', async (open) => {
    const tab = await open(served, (page) => page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })));
    await tab.page.mouse.click(600, 20, { button: 'middle' });
    await tab.page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        window.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, small);
    await tab.click('Editor');
    await tab.press('?');
    await tab.shows('Cmd Z');
    assert.doesNotMatch(await tab.text(), /Ctrl/);
    assert.doesNotMatch(await tab.stored(), /mazes/);
});
