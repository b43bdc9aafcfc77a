import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually } from './tab.js';

/** Each program leads a process group, so that its children can be stopped with it. An interrupt must be passed on. */
const unstopped = new Set();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => Promise.all([...unstopped].map((programs) => programs.stop())).finally(() => process.exit(1)));
}
// The test runner leaves at an interrupt, and a write to it must not end this process before its programs.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

export const isInstalled = (command) => spawnSync('sh', ['-c', 'command -v "$0"', command]).status === 0;

function signalGroup({ pid }, signal) {
    try {
        process.kill(-pid, signal);
    } catch (error) {
        if (error.code !== 'ESRCH') throw error;
    }
}

/** The programs that make up one browser. They share a temporary home, and see none of the user's settings or proxies. */
export class Programs {
    home = mkdtempSync(join(tmpdir(), 'clew-'));
    #running = [];

    /** Gives what `launch` makes of new programs, and stops them if it fails. */
    static async for(launch) {
        const programs = new Programs();
        unstopped.add(programs);
        try {
            return await launch(programs);
        } catch (error) {
            await programs.stop();
            throw error;
        }
    }

    /** Waits until `isReady`, given all that the program has printed, finds something, and gives that. */
    async start(command, args, isReady, variables = {}) {
        const env = { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: this.home, TMPDIR: this.home, XDG_RUNTIME_DIR: this.home, ...variables };
        const child = spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
        await once(child, 'spawn');
        this.#running.unshift({ child, closed: once(child, 'close') });

        let printed = '';
        for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
        let found;
        await eventually(() => `${command} did not start:\n${printed}`, async () => {
            if (child.exitCode !== null || child.signalCode) throw new Error(`${command} ended:\n${printed}`);
            return (found = await isReady(printed));
        });
        return found;
    }

    /** A program's output closes only when the last of its own children has gone too. */
    async stop() {
        for (const { child, closed } of this.#running) {
            signalGroup(child, 'SIGTERM');
            const lastResort = setTimeout(signalGroup, 20_000, child, 'SIGKILL');
            await closed;
            clearTimeout(lastResort);
        }
        rmSync(this.home, { recursive: true, force: true });
        unstopped.delete(this);
    }
}
