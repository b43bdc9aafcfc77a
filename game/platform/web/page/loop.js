/** Starts the game, and gives it a frame when it asks for one. Otherwise the page sleeps. */
const loop = {
    game: /** @type {Game} */ (/** @type {unknown} */ (undefined)),
    isAwake: false,
    /** @type {number | undefined} */
    alarm: undefined,

    wake() {
        if (loop.isAwake) return;
        loop.isAwake = true;
        requestAnimationFrame(loop.frame);
    },

    frame() {
        loop.isAwake = false;
        clearTimeout(loop.alarm);
        const sleep = loop.game.frame();
        if (document.title !== loop.game.title()) document.title = loop.game.title();
        if (sleep === 0) loop.wake();
        if (sleep > 0) loop.alarm = setTimeout(loop.wake, 1000 * sleep);
    },

    daysSince1970() {
        const now = new Date();
        return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
    },

    /**
     * Sizes the canvas so that each of its pixels is one pixel of the screen.
     * @returns {[number, number, number]}
     */
    fitCanvas() {
        canvas.width = Math.max(1, Math.round(innerWidth * devicePixelRatio));
        canvas.height = Math.max(1, Math.round(innerHeight * devicePixelRatio));
        // A move to a screen of another density need not resize the window.
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', loop.resize, { once: true });
        return [canvas.width, canvas.height, devicePixelRatio];
    },

    resize() {
        loop.game.resize(...loop.fitCanvas());
    },

    async start() {
        Module.FS.mkdirTree('/user/mazes');
        await Promise.all([painter.loadAssets(), storage.look().then(files.picturesLoaded)]);
        const game = (loop.game = new Module.Game(...loop.fitCanvas()));
        input.listen();
        window.addEventListener('resize', loop.resize);
        window.addEventListener('blur', () => game.loseFocus());
        window.addEventListener('pagehide', () => game.show(false));
        window.addEventListener('pageshow', () => game.show(true));
        document.addEventListener('visibilitychange', () => game.show(!document.hidden));
        window.addEventListener('storage', storage.look);
        window.addEventListener('focus', storage.look);
        window.addEventListener('hashchange', () => game.openLink(location.hash));
        game.openLink(location.hash);
        if (!storage.store()) game.warn('This browser refuses storage, so all is lost when this tab closes. Save a backup, in Settings, keeps it.');
        loop.frame();
        document.querySelector('#waiting')?.remove();
        performance.mark('first frame');
    },
};

Object.assign(Module, { files, input, loop, painter, slices, speaker, storage, onRuntimeInitialized: loop.start });
