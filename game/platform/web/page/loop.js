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
        address.follow();
        keeping.follow();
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
        const { width, height } = canvas.getBoundingClientRect();
        const [across, down] = [width, height].map((points) => Math.max(1, Math.round(points * devicePixelRatio)));
        if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
        // A move to a screen of another density need not resize the window.
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', loop.resize, { once: true });
        return [canvas.width, canvas.height, devicePixelRatio];
    },

    resize() {
        loop.game.resize(...loop.fitCanvas());
        loop.game.frame(); // at once, since a resized canvas is blank
    },

    /** Keeps the game above a phone's keyboard, which in Safari only covers the page. */
    fitAboveKeyboard() {
        const view = window.visualViewport;
        const isCovered = view && view.scale === 1 && view.height < innerHeight - 1;
        Object.assign(elementWithId('window').style, isCovered ? { top: `${view.offsetTop}px`, height: `${view.height}px` } : { top: '', height: '' });
    },

    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void) => Promise<void>} */
    async unpack(imports, receive) {
        const program = elementWithId('program');
        const packed = new Blob([bytesOf(atob(program.textContent ?? ''))]);
        program.remove();
        const unpacked = new Response(new window['xz-decompress'].XzReadableStream(packed.stream()));
        const { instance, module } = await WebAssembly.instantiate(await unpacked.arrayBuffer(), imports);
        receive(instance, module);
    },

    async start() {
        Module.FS.mkdirTree('/user/mazes');
        await Promise.all([painter.loadAssets(), storage.look().then(files.picturesLoaded)]);
        const game = (loop.game = new Module.Game(...loop.fitCanvas()));
        input.listen();
        mirror.listen();
        keeping.listen();
        new ResizeObserver(loop.resize).observe(canvas);
        for (const type of ['resize', 'scroll']) window.visualViewport?.addEventListener(type, loop.fitAboveKeyboard);
        canvas.addEventListener('contextrestored', () => game.forgetPictures());
        window.addEventListener('blur', () => game.loseFocus());
        window.addEventListener('pagehide', () => game.show(false));
        window.addEventListener('pageshow', () => game.show(true));
        document.addEventListener('visibilitychange', () => game.show(!document.hidden));
        window.addEventListener('storage', storage.look);
        window.addEventListener('focus', storage.look);
        address.listen();
        if (!storage.store()) game.warn('This browser refuses storage, so all is lost when this tab closes. Save a backup, in Settings, keeps it.');
        loop.frame();
        document.querySelector('#waiting')?.remove();
        performance.mark('first frame');
    },
};

Object.assign(Module, { address, files, input, loop, mirror, painter, speaker, storage, instantiateWasm: loop.unpack, onRuntimeInitialized: loop.start });
