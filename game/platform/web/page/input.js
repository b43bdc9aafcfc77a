/** Passes the page's events to the game, which decides what they mean. */
const input = {
    /** A hidden field. While it has the focus, a phone shows its keyboard and an input method types into it. */
    field: /** @type {HTMLInputElement} */ (document.querySelector('input')),
    /** What the field held when it was last read. It begins with a space, so that Backspace has something to delete. */
    typed: ' ',
    isTyping: false,
    shiftHeld: false,
    /** @type {Map<string, string>} */
    layout: new Map(),
    /** @type {boolean[]} */
    padButtons: [],
    padIsWatched: false,

    /** @param {string} position */
    letterAt(position) {
        return input.layout.get(`Key${position}`)?.toUpperCase() ?? position;
    },

    /** @type {(x: number, y: number, width: number, height: number) => void} With no width, nothing is being typed. */
    typeAt(x, y, width, height) {
        const { field } = input;
        if (width > 0) {
            const [left, top, across, down] = [x, y, width, height].map((pixels) => `${pixels / devicePixelRatio}px`);
            Object.assign(field.style, { left, top, width: across, height: down });
        }
        if (input.isTyping === width > 0) return;
        input.isTyping = width > 0;
        field.value = input.typed = ' ';
        if (input.isTyping) field.focus({ preventScroll: true });
        else field.blur();
    },

    /** An input method rewrites what it has composed, so the game is given the difference. */
    readField() {
        const [before, now] = [[...input.typed], [...input.field.value]];
        let same = 0;
        while (same < before.length && before[same] === now[same]) ++same;
        for (let gone = same; gone < before.length; ++gone) loop.game.pressKey('Backspace', 'Backspace', false, false, false);
        if (same < now.length) loop.game.type(now.slice(same).join(''));
        if (now.length === 0) input.field.value = ' ';
        input.typed = input.field.value;
    },

    /** @param {KeyboardEvent} event */
    pressKey(event) {
        input.shiftHeld = event.shiftKey;
        if (event.key === 'Shift') return loop.game.holdShift(true);
        const control = event.ctrlKey || event.metaKey;
        const isText = input.isTyping && [...event.key].length === 1 && (!control || event.altKey);
        const isPaste = control && (event.key.toLowerCase() === 'v' || (event.code === 'KeyV' && event.key > '~')); // the paste event has the text
        const isNoKey = event.isComposing || ['Control', 'Meta', 'AltGraph', 'Dead', 'Process', 'Unidentified'].includes(event.key);
        if (event.altKey || isText || isPaste || isNoKey) return;
        if (loop.game.pressKey(event.key, event.code, event.shiftKey, control, event.repeat)) event.preventDefault();
    },

    /** @param {ClipboardEvent} event */
    paste(event) {
        event.preventDefault();
        const pasted = [...(event.clipboardData?.files ?? [])];
        const text = event.clipboardData?.getData('text/plain') ?? '';
        if (pasted.length > 0 && !text) files.open(pasted);
        else loop.game.paste(text, input.shiftHeld);
    },

    /** @type {(event: {clientX: number, clientY: number}) => [number, number]} */
    pixelOf: (event) => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio],

    listenToPointers() {
        const { game } = loop;
        /** @type {(type: 'touchstart' | 'touchmove' | 'touchend', act: (touch: Touch) => void) => void} */
        const onTouch = (type, act) => canvas.addEventListener(type, (event) => {
            if (event.cancelable) event.preventDefault(); // or the mouse's events would follow
            for (const touch of event.changedTouches) act(touch);
        }, { passive: false });
        onTouch('touchstart', (touch) => game.pressFinger(touch.identifier | 0, ...input.pixelOf(touch)));
        onTouch('touchmove', (touch) => game.moveFinger(touch.identifier | 0, ...input.pixelOf(touch)));
        onTouch('touchend', (touch) => {
            game.liftFinger(touch.identifier | 0);
            if (input.isTyping) input.field.focus({ preventScroll: true }); // the keyboard may have been put away
        });
        canvas.addEventListener('touchcancel', () => game.loseFocus());

        canvas.addEventListener('mousedown', (event) => {
            if (event.button > 2) return; // back and forward
            event.preventDefault(); // the field keeps the focus
            window.focus();
            game.pressMouse(...input.pixelOf(event), event.button, event.shiftKey, event.ctrlKey || event.metaKey);
        });
        window.addEventListener('mousemove', (event) => game.moveMouse(...input.pixelOf(event)));
        window.addEventListener('mouseup', (event) => event.button <= 2 && game.releaseMouse(...input.pixelOf(event), event.button));
        canvas.addEventListener('contextmenu', (event) => event.preventDefault());
        canvas.addEventListener('wheel', (event) => {
            if (!event.ctrlKey) game.turnWheel(...input.pixelOf(event), -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
        }, { passive: true });
        if (matchMedia('(pointer: coarse)').matches) game.expectTouch();
    },

    /** A controller sends no events, so it is read each frame for as long as there is one. */
    watchPad() {
        const pad = navigator.getGamepads().find((found) => found?.mapping === 'standard');
        input.padIsWatched = Boolean(pad);
        if (!pad) {
            input.padButtons = [];
            return loop.game.loseFocus();
        }
        pad.buttons.forEach(({ pressed }, button) => {
            if (pressed !== Boolean(input.padButtons[button])) loop.game.pressPad(button, pressed);
            input.padButtons[button] = pressed;
        });
        loop.game.tiltPad(pad.axes[0], pad.axes[1], pad.buttons[7].value);
        requestAnimationFrame(input.watchPad);
    },

    listen() {
        window.addEventListener('keydown', input.pressKey);
        window.addEventListener('keyup', (event) => {
            input.shiftHeld = event.shiftKey;
            if (event.key === 'Shift') loop.game.holdShift(false);
            else loop.game.releaseKey(event.code);
        });
        input.field.addEventListener('input', input.readField);
        window.addEventListener('paste', input.paste);
        window.addEventListener('dragover', (event) => event.preventDefault());
        window.addEventListener('drop', (event) => {
            event.preventDefault();
            files.open([...(event.dataTransfer?.files ?? [])]);
        });
        window.addEventListener('gamepadconnected', () => input.padIsWatched || input.watchPad());
        input.listenToPointers();
        navigator.keyboard?.getLayoutMap().then((layout) => (input.layout = layout), () => {});
    },
};
