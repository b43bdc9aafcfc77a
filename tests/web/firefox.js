// Drives Firefox by WebDriver BiDi. other-tab.js says what a driver offers.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ws as WebSocket } from 'playwright-core/lib/utilsBundle'; // Node 20 has none of its own
import { Programs, isInstalled } from './programs.js';

/** FIREFOX names the browser, if it is not `firefox-esr` on the PATH. */
const command = process.env.FIREFOX ?? 'firefox-esr';

/** Firefox calls home in many ways. With no proxy and no names to look up, even one that is not listed here gets nowhere. */
const preferences = {
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'app.normandy.enabled': false,
    'app.update.disabledForTesting': true,
    'browser.safebrowsing.malware.enabled': false,
    'browser.safebrowsing.phishing.enabled': false,
    'datareporting.healthreport.uploadEnabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'dom.push.connection.enabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
};

/** Gives a function that sends one command and awaits its result. */
async function connect(address) {
    const socket = new WebSocket(address);
    await once(socket, 'open');
    const waiting = new Map();
    socket.on('message', (text) => {
        const reply = JSON.parse(text);
        waiting.get(reply.id)?.(reply);
    });
    socket.on('error', () => {}); // `close` follows
    socket.on('close', () => waiting.forEach((answer) => answer({ error: 'Firefox has gone' })));
    return async (method, params) => {
        const reply = await new Promise((answer) => {
            const id = waiting.size;
            waiting.set(id, answer);
            socket.send(JSON.stringify({ id, method, params }), (error) => error && answer({ error }));
        });
        if (reply.error) throw new Error(`${method}: ${reply.message ?? reply.error}`);
        return reply.result;
    };
}

async function launch(programs, viewport) {
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(programs.home, 'user.js'), lines.join(''));
    const args = ['--headless', '--no-remote', '--profile', programs.home, '--remote-debugging-port', '0'];
    const [address] = await programs.start(command, args, (printed) => printed.match(/ws:\/\/127\.0\.0\.1:\d+(?=\s)/), { MOZ_CRASHREPORTER_DISABLE: '1' });

    const send = await connect(`${address}/session`);
    const { capabilities } = await send('session.new', { capabilities: {} });
    const { context } = await send('browsingContext.create', { type: 'tab' });
    await send('browsingContext.setViewport', { context, viewport });
    return {
        version: capabilities.browserVersion,
        goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
        reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
        async evaluate(expression) {
            const { result, exceptionDetails } = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
            if (exceptionDetails) throw new Error(exceptionDetails.text);
            return result.value;
        },
        perform: (source) => send('input.performActions', { context, actions: [source] }),
        screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
        close: () => programs.stop(),
    };
}

export const firefox = {
    name: 'Firefox',
    absence: !process.env.FIREFOX && !isInstalled(command) && 'there is no firefox-esr; FIREFOX can name another Firefox that is not a snap',
    launch: (viewport) => Programs.for((programs) => launch(programs, viewport)),
};
