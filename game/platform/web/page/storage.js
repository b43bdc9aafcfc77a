/** @param {Uint8Array} bytes */
function lettersOf(bytes) {
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

/** @param {string} letters One for each byte. */
function bytesOf(letters) {
    return Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
}

/**
 * Keeps the files under /user in localStorage, which is written at once and so outlasts a closed tab. Each file has a
 * key of its own, and a tab writes only the file that it has changed, so a stale tab erases nothing.
 */
const storage = {
    prefix: 'clew:',
    /** @type {Map<string, string>} By path: the stored value, "TIME:BYTES", that the file in memory came from. */
    known: new Map(),
    /** @type {Map<number, {path: string, release: () => void}>} */
    locks: new Map(),
    locksSoFar: 0,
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

    /** Takes in what other tabs have stored or removed. */
    refresh() {
        const store = storage.store();
        if (!store) return;
        const paths = Object.keys(store).filter((key) => key.startsWith(`${storage.prefix}/user/`)).map((key) => key.slice(storage.prefix.length));
        for (const path of new Set([...paths, ...storage.known.keys()])) {
            const value = store.getItem(storage.prefix + path);
            if (value === null) {
                storage.known.delete(path);
                if (Module.FS.analyzePath(path).exists) Module.FS.unlink(path);
            } else if (value !== storage.known.get(path)) {
                storage.known.set(path, value);
                storage.place(path, bytesOf(value.slice(value.indexOf(':') + 1)));
                Module.FS.utime(path, parseInt(value), parseInt(value));
            }
        }
    },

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
        const store = storage.store();
        if (!store) return 'the browser refuses storage';
        try {
            const value = `${Date.now()}:${lettersOf(bytes)}`;
            store.setItem(storage.prefix + path, value);
            storage.known.set(path, value);
            return '';
        } catch {
            return "the browser's storage is full";
        }
    },

    /** @param {string} gone A file or a folder. */
    forget(gone) {
        for (const path of storage.known.keys()) {
            if (path !== gone && !path.startsWith(`${gone}/`)) continue;
            storage.store()?.removeItem(storage.prefix + path);
            storage.known.delete(path);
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
    },
};
