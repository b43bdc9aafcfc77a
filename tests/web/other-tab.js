import { once } from 'node:events';
import { createServer } from 'node:http';
import { Tab, eventually, serve, watchCanvas } from './tab.js';

/** Runs in the page: notes each error where a reload does not lose it. */
function watchErrors() {
    const note = (problem) => sessionStorage.setItem('problems', `${sessionStorage.getItem('problems') ?? ''}${problem}\n`);
    window.addEventListener('error', ({ message, error }) => note(`${message} ${error?.stack ?? ''}`));
    window.addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack ?? ''}`));
    window.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => note(`${violatedDirective} refused ${blockedURI}`));
    console.error = (...parts) => note(parts.join(' '));
}

/** Passes on what `serve` serves, with the watchers ahead of the page's script, since WebKit's driver cannot put them there. */
export async function serveWatched() {
    const host = new URL(await serve());
    const watchers = `<script>(${watchErrors})(); (${watchCanvas})();</script>`;
    const server = createServer(async (request, response) => {
        const original = await fetch(host.origin + request.url);
        const type = original.headers.get('Content-Type') ?? 'text/plain';
        const body = Buffer.from(await original.arrayBuffer());
        response.writeHead(original.status, { 'Content-Type': type });
        response.end(type.startsWith('text/html') ? Buffer.from(body.toString('latin1').replace('</head>', (end) => watchers + end), 'latin1') : body);
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return `http://127.0.0.1:${server.address().port}${host.pathname}`;
}

/** WebDriver's letters for the keys that type none. */
const namedKeys = {
    Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Control: '\uE009', Escape: '\uE00C', Space: ' ',
    ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015',
};

/**
 * Makes a driver look like the part of Playwright's page that a Tab uses. A driver has `version`, `goto(url)`, `reload()`,
 * `evaluate(expression)` for a string, `perform(source)` for one source of WebDriver actions, `screenshot()` for a PNG in
 * base64, and `close()`.
 */
function pageOf(driver) {
    const evaluate = async (act, argument) => JSON.parse(await driver.evaluate(`(async () => JSON.stringify([await (${act})(${JSON.stringify(argument)})]))()`))[0];
    const chord = (values) => driver.perform({
        type: 'key',
        id: 'keyboard',
        actions: [...values.map((value) => ({ type: 'keyDown', value })), ...values.toReversed().map((value) => ({ type: 'keyUp', value }))],
    });
    const click = (x, y) => driver.perform({
        type: 'pointer',
        id: 'mouse',
        actions: [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }],
    });
    return {
        ...driver,
        evaluate,
        title: () => evaluate(() => document.title),
        screenshot: async () => Buffer.from(await driver.screenshot(), 'base64'),
        mouse: { click },
        keyboard: {
            press: (keys) => chord(keys.split('+').map((key) => namedKeys[key] ?? key)),
            async type(text) {
                for (const letter of text) await chord([letter]);
            },
        },
    };
}

/** A tab in a browser that Playwright does not drive, with keys and a mouse. It has a new profile, which `close` removes. */
export class OtherTab extends Tab {
    static async launch(browser, size = { width: 1280, height: 800 }) {
        return new OtherTab(pageOf(await browser.launch(size)));
    }

    /** The address must come from `serveWatched`. */
    async visit(address) {
        await this.page.goto(address);
        await this.started();
    }

    started() {
        return eventually(async () => `the page did not start: ${await this.problems()}`, () => this.page.evaluate(() => !document.querySelector('#waiting')));
    }

    /** Every error so far, a line for each. */
    problems() {
        return this.page.evaluate(() => sessionStorage.getItem('problems') ?? '');
    }

    close() {
        return this.page.close();
    }
}
