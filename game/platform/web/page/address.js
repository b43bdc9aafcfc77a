/** The address bar and the history. Each screen over the menu has an entry, so Back closes one screen at a time. */
const address = {
    /** The link that is being played, with its "#". */
    link: '',
    /** Which of our entries is the current one. The one that the page was opened on is 0. */
    entry: 0,

    bare: () => location.href.split('#')[0],

    /** @type {(level: Uint8Array, check: string) => string} */
    linkTo(level, check) {
        const letters = btoa(lettersOf(level)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
        return `${address.bare()}#check=${check}&level=${letters}`;
    },

    leaveLink() {
        address.link = '';
        address.markEntry();
    },

    markEntry() {
        history.replaceState({ entry: address.entry }, '', address.bare() + address.link);
    },

    /** @param {number} entry */
    arrive(entry) {
        Object.assign(address, { entry, link: location.hash });
        address.markEntry();
        loop.game.openLink(address.link);
    },

    /** Entries are added as screens open, since a browser passes over one that is added with no press. */
    follow() {
        while (address.entry < loop.game.depth()) history.pushState({ entry: ++address.entry }, '');
    },

    /** @param {PopStateEvent} event */
    travel({ state }) {
        if (!state) return address.arrive(address.entry + 1); // a link that was typed or followed
        const isBack = state.entry < address.entry;
        address.entry = state.entry;
        address.markEntry();
        if (!isBack) return;
        if (loop.game.depth() > 0) loop.game.goBack();
        else history.back(); // past the entries of screens that were closed in some other way
    },

    listen() {
        window.addEventListener('popstate', address.travel);
        address.arrive(history.state?.entry ?? 0);
    },
};
