// Drives WebKitGTK by WebDriver, on a display of its own. other-tab.js says what a driver offers.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Programs, isInstalled } from './programs.js';

const settings = {
    // Xvfb has only Mesa's software OpenGL, in which WebKit's compositor crashes now and then.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    // No proxy, and none of a desktop's services.
    GIO_USE_PROXY_RESOLVER: 'dummy',
    GSETTINGS_BACKEND: 'memory',
    NO_AT_BRIDGE: '1',
};

/** It is not on the PATH, and its folder names the processor and the release. */
const findMiniBrowser = () => execFileSync('dpkg-query', ['--search', '*/MiniBrowser'], { encoding: 'utf8' }).match(/: (\/.*)/)[1];

/** WebKitWebDriver cannot choose its own port. */
async function freePort() {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = server.address();
    await once(server.close(), 'close');
    return port;
}

/** With no `body` it is a GET. */
async function request(url, body) {
    const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
    return value;
}

async function launch(programs, { width, height }) {
    const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', `${width + 200}x${height + 200}x24`];
    const [display] = await programs.start('Xvfb', screen, (printed) => printed.match(/^\d+(?=\n)/m));
    const port = await freePort();
    const driver = `http://127.0.0.1:${port}`;
    const isListening = () => request(`${driver}/status`).catch(() => false);
    await programs.start('dbus-run-session', ['WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'], isListening, { ...settings, DISPLAY: `:${display}` });

    const alwaysMatch = { 'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] } };
    const { sessionId, capabilities } = await request(`${driver}/session`, { capabilities: { alwaysMatch } });
    const send = (command, body) => request(`${driver}/session/${sessionId}/${command}`, body);
    const toolbar = await send('execute/sync', { script: 'return outerHeight - innerHeight', args: [] });
    await send('window/rect', { width, height: height + toolbar });
    return {
        version: capabilities.browserVersion,
        goto: (url) => send('url', { url }),
        reload: () => send('refresh', {}),
        evaluate: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
        perform: (source) => send('actions', { actions: [source] }),
        screenshot: () => send('screenshot'),
        close: () => programs.stop(),
    };
}

export const webkit = {
    name: 'WebKit',
    absence: !isInstalled('WebKitWebDriver') && 'there is no WebKitWebDriver, which Debian and Ubuntu have and Homebrew has not',
    launch: (size) => Programs.for((programs) => launch(programs, size)),
};
