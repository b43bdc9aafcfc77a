/**
 * @typedef {[number, number, number, number]} Box In the canvas's pixels.
 * @typedef {{parts: string[], box: Box, placeholder: string, isCentred: boolean, wantsDigits: boolean}} FieldState
 * @typedef {{role: 'heading' | 'text' | 'button' | 'slider' | 'field', name: string, box: Box, hasFocus: boolean, control?: number,
 *     value?: string, adjusts?: boolean, isChosen?: boolean, isAvailable?: boolean, field?: FieldState}} Item
 * @typedef {{elements: Item[], isDialog: boolean, title: string, textPixels: number, ink: number, paper: number}} Outline
 */

/**
 * Real elements, unseen, lie over what the canvas draws, so that a screen reader can read and press it. A text field shows
 * while it has the focus, since only the browser's own has a phone's keyboard and its Paste.
 */
const mirror = {
    root: elementWithId('mirror'),
    tags: { heading: 'h1', text: 'p', button: 'button', slider: 'div', field: 'input' },
    /** @type {Map<string, HTMLElement>} By role and name, so that an element keeps the reader's place while it lasts. */
    elements: new Map(),
    /** @type {WeakMap<EventTarget, Item>} */
    items: new WeakMap(),
    /** @type {HTMLElement | undefined} The one with the game's focus. A screen reader may have moved on from it. */
    focused: undefined,
    isChanging: false,

    /** @param {string} sentence */
    say(sentence) {
        const spoken = elementWithId('spoken');
        spoken.append(Object.assign(document.createElement('p'), { textContent: sentence }));
        if (spoken.childElementCount > 8) spoken.firstElementChild?.remove();
    },

    /** @param {string} json */
    show(json) {
        const screen = /** @type {Outline} */ (JSON.parse(json));
        mirror.isChanging = true;
        const elements = mirror.elementsFor(screen.elements);
        screen.elements.forEach((item, i) => mirror.dress(elements[i], item, i));

        const { root } = mirror;
        root.setAttribute('role', screen.isDialog ? 'dialog' : 'group');
        root.setAttribute('aria-label', screen.elements.find(({ role }) => role === 'heading')?.name ?? 'Clew');
        Object.assign(root.style, { color: cssColorOf(screen.ink), fontSize: `${Math.max(16, screen.textPixels / devicePixelRatio)}px` }); // any smaller, and a phone zooms in
        root.style.setProperty('--paper', cssColorOf(screen.paper));
        canvas.setAttribute('aria-label', screen.title || 'Clew, a maze game');

        const focused = elements[screen.elements.findIndex(({ hasFocus }) => hasFocus)] ?? canvas;
        if (focused !== mirror.focused || document.activeElement === document.body) mirror.focus(focused);
        mirror.isChanging = false;
    },

    /** @param {Item[]} items */
    elementsFor(items) {
        /** @type {Map<string, HTMLElement>} */
        const now = new Map();
        for (const { role, name } of items) {
            let key = `${role} ${name}`;
            while (now.has(key)) key += ' ';
            now.set(key, mirror.elements.get(key) ?? document.createElement(mirror.tags[role]));
        }
        for (const [key, element] of mirror.elements) if (!now.has(key)) element.remove();
        mirror.elements = now;
        const elements = [...now.values()];
        elements.forEach((element, i) => mirror.root.children[i] === element || mirror.root.insertBefore(element, mirror.root.children[i]));
        return elements;
    },

    /** @type {(element: HTMLElement, item: Item, index: number) => void} */
    dress(element, item, index) {
        mirror.items.set(element, item);
        const isUnseen = !mirror.isInView(item.box);
        const box = (item.field?.box ?? item.box).map((pixels) => pixels / devicePixelRatio);
        const [left, top, width, height] = (isUnseen ? [index % innerWidth, 0, 1, 1] : box).map((points) => `${points}px`);
        Object.assign(element.style, { left, top, width, height });
        element.classList.toggle('unseen', isUnseen);
        if (item.control !== undefined) element.tabIndex = isUnseen ? -1 : 0; // Tab stops only where it can be seen to
        element.classList.toggle('ringed', item.hasFocus);
        element.ariaDisabled = item.isAvailable === false ? 'true' : null;
        element.ariaCurrent = item.isChosen ? 'true' : null;
        if (item.field) mirror.dressField(/** @type {HTMLInputElement} */ (element), item.name, item.field);
        else if (item.role === 'slider') Object.assign(element, { role: 'slider', ariaLabel: item.name, ariaValueText: item.value });
        else if (element.textContent !== item.name) element.textContent = item.name;
    },

    /** @param {Box} box */
    isInView([x, y, width, height]) {
        return width > 0 && x + width / 2 < canvas.width && y + height / 2 >= 0 && y + height / 2 < canvas.height;
    },

    /** @type {(element: HTMLInputElement, name: string, field: FieldState) => void} */
    dressField(element, name, field) {
        const inputMode = field.wantsDigits ? 'numeric' : 'text';
        Object.assign(element, { ariaLabel: name, placeholder: field.placeholder, inputMode, dir: 'auto', maxLength: 1300 });
        Object.assign(element, { autocomplete: 'off', autocapitalize: 'off', spellcheck: false });
        element.style.textAlign = field.isCentred ? 'center' : 'left';
        // The browser keeps the text and the selection, unless the game has changed one or a drag began before the field showed.
        if (element.value === field.parts.join('') && input.button !== 0) return;
        element.value = field.parts.join('');
        if (element === document.activeElement) mirror.selectIn(element);
    },

    /** @param {HTMLElement} element */
    selectIn(element) {
        const parts = mirror.items.get(element)?.field?.parts;
        if (parts && element instanceof HTMLInputElement) element.setSelectionRange(parts[0].length, parts[0].length + parts[1].length);
    },

    /** @param {HTMLElement} element */
    focus(element) {
        mirror.focused = element;
        if (element === document.activeElement) return;
        element.focus({ preventScroll: true });
        mirror.selectIn(element);
    },

    /** @param {EventTarget | null} target */
    itemAt: (target) => (target ? mirror.items.get(target) : undefined),

    listen() {
        const { root } = mirror;
        root.addEventListener('click', ({ target }) => {
            const item = mirror.itemAt(target);
            if (item?.role === 'button' && !input.isClickHandled()) loop.game.pressControl(item.control ?? 0, item.name);
        });
        root.addEventListener('focusin', ({ target }) => {
            const item = mirror.itemAt(target);
            if (item?.control !== undefined && !mirror.isChanging) loop.game.focusControl(item.control, item.name);
        });
        root.addEventListener('input', ({ target }) => {
            const item = mirror.itemAt(target);
            if (item?.hasFocus) loop.game.type(/** @type {HTMLInputElement} */ (target).value);
        });
    },
};
