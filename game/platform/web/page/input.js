/** Passes the page's events to the game, which decides what they mean. */
const input = {
    isApple: /Mac|iPhone|iPad/.test(navigator.platform),
    shiftHeld: false,
    /** @type {number | undefined} The mouse's button, from its press until its click has passed. */
    button: undefined,
    /** @type {Map<string, string>} */
    layout: new Map(),
    /** @type {boolean[]} */
    padButtons: [],
    padIsWatched: false,

    /** @param {string} position */
    letterAt(position) {
        return input.layout.get(`Key${position}`)?.toUpperCase() ?? position;
    },

    /** @param {KeyboardEvent} event Whether the element with the focus acts on the key itself. */
    isForElement({ target, key, isComposing }) {
        const item = mirror.itemAt(target);
        if (target instanceof HTMLButtonElement) return !item?.hasFocus && ['Enter', ' '].includes(key);
        if (!item?.field) return false;
        const leavesField = ['Enter', 'Escape', 'Tab', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'F2', ...(item.adjusts ? ['ArrowLeft', 'ArrowRight'] : [])];
        return isComposing || !leavesField.includes(key);
    },

    /** @param {KeyboardEvent} event */
    pressKey(event) {
        input.shiftHeld = event.shiftKey;
        input.button = undefined;
        if (event.key === 'Shift') return loop.game.holdShift(true);
        const control = event.ctrlKey || event.metaKey;
        const isPaste = control && (event.key.toLowerCase() === 'v' || (event.code === 'KeyV' && event.key > '~')); // the paste event has the text
        const isNoKey = ['Control', 'Meta', 'AltGraph', 'Dead', 'Process', 'Unidentified'].includes(event.key);
        if (event.altKey || isPaste || isNoKey || input.isForElement(event)) return;
        if (!loop.game.pressKey(event.key, event.code, event.shiftKey, control, event.repeat)) return;
        event.preventDefault();
        if (mirror.focused === canvas) mirror.focus(canvas); // whoever plays by keys has left the buttons
    },

    /** @param {KeyboardEvent} event */
    releaseKey(event) {
        input.shiftHeld = event.shiftKey;
        if (event.key === ' ' && !input.isForElement(event)) event.preventDefault(); // or Firefox would press the button again
        if (event.key === 'Shift') loop.game.holdShift(false);
        else loop.game.releaseKey(event.code);
    },

    /** @param {ClipboardEvent} event */
    paste(event) {
        if (event.target instanceof HTMLInputElement && event.target === document.activeElement) return;
        event.preventDefault();
        if (input.button === 1) return; // on Linux the middle button pastes, and here it pans
        const pasted = [...(event.clipboardData?.files ?? [])];
        const text = event.clipboardData?.getData('text/plain') ?? '';
        if (pasted.length > 0 && !text) files.open(pasted);
        else loop.game.paste(text, input.shiftHeld);
    },

    /** @type {(event: {clientX: number, clientY: number}) => [number, number]} */
    pixelOf(event) {
        const { left, top } = canvas.getBoundingClientRect();
        return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
    },

    /** @param {Event} event A press on the field that shows, or on what is drawn nowhere, is the element's own. */
    isOnCanvas({ target }) {
        return !(target instanceof HTMLElement && target.matches('input:focus, .unseen'));
    },

    /** The game has had the press that a click comes from, as a press on the canvas. */
    isClickHandled: () => input.button !== undefined,

    /** @param {TouchEvent} event */
    touch(event) {
        const { game } = loop;
        if (event.cancelable) event.preventDefault(); // or the mouse's events would follow
        for (const touch of event.changedTouches) {
            if (event.type === 'touchstart') game.pressFinger(touch.identifier | 0, ...input.pixelOf(touch));
            if (event.type === 'touchmove') game.moveFinger(touch.identifier | 0, ...input.pixelOf(touch));
            if (event.type === 'touchend') game.liftFinger(touch.identifier | 0);
        }
        if (event.type === 'touchcancel') game.loseFocus();
        if (event.type === 'touchend' && speaker.context?.state !== 'running') speaker.wake();
        // A field that took the focus as the finger came down has no keyboard yet.
        const field = document.activeElement;
        if (event.type === 'touchend' && field instanceof HTMLInputElement && field === event.target) {
            field.blur();
            field.focus({ preventScroll: true });
        }
    },

    listenToPointers() {
        const { game } = loop;
        const area = elementWithId('game');
        area.addEventListener('touchstart', (event) => {
            if (!input.isOnCanvas(event)) return;
            // The rest of a touch goes to the element that it began on, even if that has left the mirror.
            const target = /** @type {HTMLElement} */ (event.target);
            const ended = new AbortController();
            for (const type of /** @type {const} */ (['touchmove', 'touchend', 'touchcancel'])) {
                target.addEventListener(type, input.touch, { passive: false, signal: ended.signal });
                target.addEventListener(type, ({ targetTouches }) => targetTouches.length > 0 || ended.abort(), { signal: ended.signal });
            }
            input.touch(event);
        }, { passive: false });

        area.addEventListener('mousedown', (event) => {
            input.button = undefined;
            if (event.button > 2 || !input.isOnCanvas(event)) return; // over 2 are back and forward
            input.button = event.button;
            event.preventDefault(); // the focus is the game's to move
            window.focus();
            game.pressMouse(...input.pixelOf(event), event.button, event.shiftKey, event.ctrlKey || event.metaKey);
        });
        window.addEventListener('mousemove', (event) => game.moveMouse(...input.pixelOf(event)));
        window.addEventListener('mouseup', (event) => {
            if (event.button <= 2) game.releaseMouse(...input.pixelOf(event), event.button);
            if (event.button === 0) setTimeout(() => (input.button = undefined));
        });
        area.addEventListener('contextmenu', (event) => event.target instanceof HTMLInputElement || event.preventDefault());
        area.addEventListener('wheel', (event) => {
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
        if (input.padButtons.includes(true) || pad.axes.some((tilt) => Math.abs(tilt) > 0.5)) keeping.noteActivity();
        loop.game.tiltPad(pad.axes[0], pad.axes[1], pad.buttons[7].value);
        requestAnimationFrame(input.watchPad);
    },

    listen() {
        window.addEventListener('keydown', input.pressKey);
        window.addEventListener('keyup', input.releaseKey);
        for (const type of ['keydown', 'pointerdown', 'click', 'wheel']) window.addEventListener(type, keeping.noteActivity, { capture: true, passive: true });
        for (const type of ['keydown', 'pointerdown']) window.addEventListener(type, files.forgetPrint, { capture: true });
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
