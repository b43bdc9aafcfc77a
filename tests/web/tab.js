import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const root = new URL('../../', import.meta.url);
export const pageFile = new URL('build/web/clew.html', root);
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const firstLevel = readFileSync(new URL('levels/1-first-threads/loose-end.txt', root), 'utf8');
export const small = '3 2\n0 0\n2 0\nL.|\nL__\n';
export const stall = '5 3\n0 2\n4 0\n|_...\nLL_..\nL____\n\ntitle: The stall\npieces:\n...M.\n.....\n.....\n';
export const desktop = { viewport: { width: 1280, height: 800 }, permissions: ['clipboard-read', 'clipboard-write'] };

/** CHROMIUM names the browser, if it is not `chromium` on the PATH. */
export const launchOptions = {
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
};
export const launch = (args = []) => chromium.launch({ ...launchOptions, args });

/** A static host with only the page on it. */
export async function serve() {
    const server = createServer((request, response) => {
        response.writeHead(request.url === '/clew.html' ? 200 : 404, { 'Content-Type': 'text/html' });
        response.end(readFileSync(pageFile));
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    server.unref();
    return `http://127.0.0.1:${server.address().port}/clew.html`;
}

/** A static host for the folder that can be installed. Setting `release` updates it, and clearing `isUp` cuts it off. */
export async function serveSite() {
    const host = { release: '', isUp: true };
    const types = { html: 'text/html', js: 'text/javascript', json: 'application/json', png: 'image/png' };
    const server = createServer((request, response) => {
        if (!host.isUp) return response.destroy();
        const name = request.url.split('/').pop() || 'index.html';
        const file = new URL(`build/web/site/${name}`, root);
        if (!existsSync(file)) return response.writeHead(404).end();
        const text = readFileSync(file, 'latin1').replace('<body>', `<body data-release="${host.release}">`).replace('${family}', (family) => family + host.release);
        response.writeHead(200, { 'Content-Type': types[name.split('.').pop()] }).end(text, 'latin1');
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    server.unref();
    return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}/games/` });
}

/** What the native `maze` prints. */
export const maze = (args, input) => execFileSync(fileURLToPath(new URL('build/maze', root)), args, { input, encoding: 'utf8' });
export const routeOf = (level) => JSON.parse(maze(['-', '--solver', 'shortest', '--json'], level)).route;
export const linkTo = (address, level) => `${address}#level=${Buffer.from(level).toString('base64url')}`;

/** Runs in the page: notes the words of the latest frame that drew any, and counts the frames. It also grants lasting storage. */
export function watchCanvas() {
    window.watched = { words: [], frames: 0, isNewFrame: true };
    if (navigator.storage) navigator.storage.persist = async () => true;
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        if (window.watched.isNewFrame) Object.assign(window.watched, { words: [], isNewFrame: false });
        window.watched.words.push({ text, x: (x + this.measureText(text).width / 2) / devicePixelRatio, y: y / devicePixelRatio - 5 });
        fillText.call(this, text, x, y);
    };
    const { requestAnimationFrame: request } = window;
    window.requestAnimationFrame = (draw) => request((time) => {
        window.watched.isNewFrame = true;
        ++window.watched.frames;
        draw(time);
    });
}

export async function eventually(what, isSo) {
    for (const deadline = Date.now() + 60_000; !(await isSo()); await pause(30)) assert.ok(Date.now() < deadline, await what());
}

/** Gives `scenario(name, play, device)`, in which `play` gets a way to open tabs that share one new profile. None may log an error. */
export function scenariosIn(browser) {
    return (name, play, device = desktop) => test(name, { timeout: 300_000 }, async () => {
        const context = await browser.newContext(device);
        const problems = [];
        try {
            await play((address, prepare) => Tab.open(context, address, problems, prepare));
        } finally {
            await context.close();
        }
        assert.deepEqual(problems, []);
    });
}

export async function win(tab, level, title) {
    await tab.titled(`${title} - Clew`);
    await tab.walk(routeOf(level));
    await tab.titled(`${title} - solved in ${routeOf(level).length} moves - Clew`);
}

/** One tab, driven as a player would. */
export class Tab {
    /** `problems` gathers all that the page logs as an error, and all that it asks of a network. */
    static async open(context, address, problems, prepare = () => {}) {
        const page = await context.newPage();
        page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
        page.on('pageerror', (error) => problems.push(error.stack));
        page.on('request', (request) => /^(data|blob):|clew\.html|\/games\//.test(request.url()) || problems.push(`asked for ${request.url()}`));
        await page.addInitScript(watchCanvas);
        await prepare(page);
        const tab = new Tab(page);
        await page.goto(address);
        await tab.started();
        return tab;
    }

    constructor(page) {
        this.page = page;
    }

    started() {
        return this.page.locator('#waiting').waitFor({ state: 'detached' });
    }

    async reload() {
        await this.page.reload();
        await this.started();
    }

    async text() {
        return (await this.page.evaluate(() => window.watched.words)).map(({ text }) => text).join('\n');
    }

    shows(part) {
        return eventually(async () => `"${part}" is not among:\n${await this.text()}`, async () => (await this.text()).includes(part));
    }

    titled(title) {
        return eventually(async () => `the title is "${await this.page.title()}"`, async () => (await this.page.title()) === title);
    }

    async locate(label) {
        const find = async () => (await this.page.evaluate(() => window.watched.words)).findLast(({ text }) => text === label);
        await eventually(async () => `"${label}" is not among:\n${await this.text()}`, find);
        return find();
    }

    async click(label) {
        const { x, y } = await this.locate(label);
        await this.page.mouse.click(x, y);
    }

    async tap(label) {
        const { x, y } = await this.locate(label);
        await this.page.touchscreen.tap(x, y);
    }

    async press(keys) {
        for (const key of keys.split(' ')) await this.page.keyboard.press(key);
    }

    walk(route) {
        const keys = { U: 'ArrowUp', R: 'ArrowRight', D: 'ArrowDown', L: 'ArrowLeft', W: 'Space' };
        return this.press([...route].map((move) => keys[move]).join(' '));
    }

    /** Each finger goes from its first point to its second. */
    async touch(...fingers) {
        const session = await this.page.context().newCDPSession(this.page);
        const at = (share) => fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
        await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
        for (const share of [0.3, 0.6, 1]) await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
        await session.detach();
    }

    swipe(move) {
        const [x, y] = { U: [0, -70], R: [70, 0], D: [0, 70], L: [-70, 0] }[move];
        return this.touch([[190, 220], [190 + x, 220 + y]]);
    }

    /** The name and the bytes of what `act` downloads. */
    async downloadOf(act) {
        const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
        return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()), mimeType: 'application/octet-stream' };
    }

    async pick(file, act) {
        const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), act()]);
        await picker.setFiles(file);
    }

    stored() {
        return this.page.evaluate(() => Object.keys(localStorage).join('\n'));
    }
}
