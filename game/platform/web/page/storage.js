/** @param {Uint8Array} bytes */
function lettersOf(bytes) {
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

/** @param {string} letters One for each byte. */
function bytesOf(letters) {
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
    return bytes;
}

/**
 * Keeps the files under /user in localStorage, which is written at once and so outlasts a closed tab. Each file has a
 * key of its own, and a tab writes only the file that it has changed, so a stale tab erases nothing. What is added to
 * the end of a file goes into further keys, of a bounded size, so a move costs the same however long its run is.
 */
const storage = {
    prefix: 'clew:',
    longestAddition: 1000,
    /** @type {Map<string, string[]>} By path: the stored values, each "TIME:BYTES", that the file in memory came from. */
    known: new Map(),
    /** @type {Set<string>} The files that are only in memory, since storing them failed. */
    unstored: new Set(),
    /** @type {Map<number, {path: string, release: () => void}>} */
    locks: new Map(),
    locksSoFar: 0,
    /** Another tab has changed a file, and the game has not been told yet. */
    hasNews: false,
    /** @type {Set<string | undefined>} */
    lockedElsewhere: new Set(),

    /** Null if the browser refuses it. */
    store() {
        try {
            return window.localStorage;
        } catch {
            return null;
        }
    },

    /** @type {(path: string, bytes: Uint8Array) => void} */
    place(path, bytes) {
        Module.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        Module.FS.writeFile(path, bytes);
        files.loadPicture(path, bytes);
    },

    /** @type {(path: string, first: string, part: number) => string} It names the time of the file's first value, so it never joins a later one. */
    keyOfAddition: (path, first, part) => `clew+${parseInt(first)}+${part}:${path}`,

    /** @type {(store: Storage, path: string) => string[]} */
    valuesOf(store, path) {
        const values = [];
        for (let value = store.getItem(storage.prefix + path); value !== null; value = store.getItem(storage.keyOfAddition(path, values[0], values.length))) values.push(value);
        return values;
    },

    /** @type {(store: Storage, path: string) => void} */
    removeAdditions(store, path) {
        for (const key of Object.keys(store)) if (key.startsWith('clew+') && key.slice(key.indexOf(':') + 1) === path) store.removeItem(key);
    },

    /** Takes in what other tabs have stored or removed. */
    refresh() {
        const store = storage.store();
        if (!store) return;
        const paths = Object.keys(store).filter((key) => key.startsWith(`${storage.prefix}/user/`)).map((key) => key.slice(storage.prefix.length));
        for (const path of new Set([...paths, ...storage.known.keys()])) {
            const [values, before] = [storage.valuesOf(store, path), storage.known.get(path)];
            if (values.length === before?.length && values.every((value, i) => value === before[i])) continue;
            storage.hasNews = true;
            if (values.length === 0) {
                storage.known.delete(path);
                if (Module.FS.analyzePath(path).exists) Module.FS.unlink(path);
                continue;
            }
            storage.known.set(path, values);
            storage.place(path, bytesOf(values.map(storage.lettersIn).join('')));
            const time = parseInt(values[values.length - 1]);
            Module.FS.utime(path, time, time);
        }
    },

    /** @param {string} value */
    lettersIn: (value) => value.slice(value.indexOf(':') + 1),

    hasSomethingToLose() {
        return [...storage.known.keys()].some((path) => path === '/user/progress.json' || path.startsWith('/user/mazes/'));
    },

    /** False if a reload would lose a file. */
    holdsAll: () => storage.unstored.size === 0,

    /** @param {string} path */
    read(path) {
        return Module.FS.readFile(path);
    },

    /**
     * Gives what went wrong, or nothing. A file that cannot be stored is still there until the tab closes, so that a
     * backup has it.
     * @type {(path: string, bytes: Uint8Array) => string}
     */
    write(path, bytes) {
        const isUsers = path.startsWith('/user/');
        if (!isUsers && !path.startsWith('/clew/opened/')) return 'a browser keeps only what is saved in My mazes';
        storage.place(path, bytes);
        if (!isUsers) return '';
        return storage.attempt(path, (store) => {
            const value = `${Date.now()}:${lettersOf(bytes)}`;
            store.setItem(storage.prefix + path, value);
            storage.removeAdditions(store, path);
            storage.known.set(path, [value]);
        });
    },

    /** @type {(path: string, bytes: Uint8Array) => string} As write(), to the end of a file that has been stored. */
    append(path, bytes) {
        Module.FS.writeFile(path, bytes, { flags: 'a' });
        const values = storage.known.get(path);
        if (!values || storage.unstored.has(path)) return storage.write(path, storage.read(path));
        return storage.attempt(path, (store) => {
            const last = values.length - 1;
            const part = last > 0 && values[last].length < storage.longestAddition ? last : last + 1;
            const value = `${Date.now()}:${storage.lettersIn(values[part] ?? '')}${lettersOf(bytes)}`;
            store.setItem(storage.keyOfAddition(path, values[0], part), value);
            values[part] = value;
        });
    },

    /** @type {(path: string, change: (store: Storage) => void) => string} */
    attempt(path, change) {
        storage.unstored.add(path);
        const store = storage.store();
        if (!store) return 'the browser refuses storage';
        try {
            change(store);
        } catch {
            return "the browser's storage is full";
        }
        storage.unstored.delete(path);
        return '';
    },

    /** @param {string} gone A file or a folder. */
    forget(gone) {
        const store = storage.store();
        for (const path of [...storage.known.keys(), ...storage.unstored]) {
            if (path !== gone && !path.startsWith(`${gone}/`)) continue;
            storage.known.delete(path);
            storage.unstored.delete(path);
            store?.removeItem(storage.prefix + path);
            if (store) storage.removeAdditions(store, path);
        }
    },

    /**
     * Whoever takes a lock is about to read, so the files are brought up to date. A Web Lock lifts when its tab
     * ends, however it ends.
     * @param {string} path
     */
    lock(path) {
        storage.refresh();
        const lifted = new Promise((release) => storage.locks.set(++storage.locksSoFar, { path, release: () => release(null) }));
        navigator.locks?.request(storage.prefix + path, { mode: 'shared' }, () => lifted).catch(() => {}); // fails where storage is blocked
        return storage.locksSoFar;
    },

    /** @param {number} number */
    unlock(number) {
        storage.locks.get(number)?.release();
        storage.locks.delete(number);
    },

    /** @param {string} path */
    isLocked(path) {
        return storage.lockedElsewhere.has(storage.prefix + path) || [...storage.locks.values()].some((lock) => lock.path === path);
    },

    /** Reads the locks first, so that a draft that is open in another tab is not taken for an abandoned one. */
    async look() {
        const state = await navigator.locks?.query().catch(() => undefined);
        const own = new Set([...storage.locks.values()].map((lock) => storage.prefix + lock.path));
        storage.lockedElsewhere = new Set(state?.held?.map((lock) => lock.name).filter((name) => !own.has(name ?? '')));
        storage.refresh();
        if (storage.hasNews) loop.game?.filesChanged();
        storage.hasNews = false;
    },
};
