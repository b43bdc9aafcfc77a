/** Keeps the game on the device and up to date, its storage from being cleared, and the screen awake. */
const keeping = {
    isOutdated: false,
    /** @type {'unasked' | 'asking' | 'refused' | 'settled'} Whether the browser has promised not to clear the storage. */
    persistence: 'unasked',
    advisedKey: 'clew advised',
    advice: elementWithId('advice'),
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    wakeLock: undefined,
    /** @type {number | undefined} */
    idleAlarm: undefined,
    isIdle: false,

    /** Only the folder for a host has a manifest and a service worker. */
    async install() {
        if (!document.querySelector('link[rel=manifest]') || !navigator.serviceWorker) return;
        let wasInstalled = Boolean(navigator.serviceWorker.controller);
        navigator.serviceWorker.addEventListener('controllerchange', () => {
            keeping.isOutdated = wasInstalled;
            wasInstalled = true;
            loop.wake();
        });
        const registration = await navigator.serviceWorker.register('offline.js').catch(() => undefined); // a private window may refuse
        const lookForUpdate = () => document.hidden || registration?.update().catch(() => {}); // there may be no network
        document.addEventListener('visibilitychange', lookForUpdate);
        window.addEventListener('online', lookForUpdate);
        setInterval(lookForUpdate, 3_600_000);
        lookForUpdate();
    },

    /** After each frame. */
    follow() {
        const { game } = loop;
        if (keeping.isOutdated && game.depth() === 0 && !game.hasFailedSaves() && storage.holdsAll()) {
            keeping.isOutdated = false;
            game.show(false); // which stores all that waits
            location.reload();
        }
        keeping.guardStorage();
        keeping.stayAwake(game.showsMaze() && !keeping.isIdle && !document.hidden);
    },

    guardStorage() {
        if (keeping.persistence === 'unasked' && storage.hasSomethingToLose()) keeping.askToPersist();
        if (keeping.persistence === 'refused' && !loop.game.showsMaze()) {
            keeping.persistence = 'settled';
            keeping.advise();
        }
        if (loop.game.showsMaze()) keeping.advice.hidden = true;
    },

    async askToPersist() {
        keeping.persistence = 'asking';
        if (storage.store()?.getItem(keeping.advisedKey) && !matchMedia('(display-mode: standalone)').matches) return;
        // Firefox asks the player, who may never answer.
        const unanswered = new Promise((answer) => setTimeout(answer, 20_000, false));
        const isGranted = await Promise.race([navigator.storage?.persist?.().catch(() => false), unanswered]);
        keeping.persistence = isGranted || storage.store()?.getItem(keeping.advisedKey) ? 'settled' : 'refused';
        loop.wake();
    },

    advise() {
        const canInstall = document.querySelector('link[rel=manifest]');
        const how = location.protocol === 'file:' ? 'Keep this file under the same name and in the same place, and use' : canInstall ? "Install Clew from the browser's menu, or use" : 'Use';
        keeping.advice.hidden = false;
        elementWithId('advice-words').textContent = `This browser may clear your progress. ${how} Save a backup, in Settings, to keep it safe.`;
        try {
            storage.store()?.setItem(keeping.advisedKey, 'yes');
        } catch {
            // The storage is full, which the game says itself.
        }
    },

    /** @param {boolean} isWanted */
    stayAwake(isWanted) {
        if (isWanted) {
            keeping.wakeLock ??= navigator.wakeLock?.request('screen').catch(() => undefined); // a low battery refuses
            return;
        }
        keeping.wakeLock?.then((lock) => lock?.release());
        keeping.wakeLock = undefined;
    },

    noteActivity() {
        keeping.isIdle = false;
        clearTimeout(keeping.idleAlarm);
        keeping.idleAlarm = setTimeout(() => {
            keeping.isIdle = true;
            keeping.stayAwake(false);
        }, 3 * 60_000);
    },

    listen() {
        keeping.advice.querySelector('button')?.addEventListener('click', () => (keeping.advice.hidden = true));
        document.addEventListener('visibilitychange', () => (document.hidden ? keeping.stayAwake(false) : keeping.noteActivity()));
        keeping.noteActivity();
        keeping.install();
    },
};
