// The service worker: it keeps a copy of the page, so that the game starts with no network.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const family = `clew ${scope} `; // one host may have several copies of the game
const cacheName = `${family}RELEASE`;
const kept = ['index.html', 'manifest.json', 'icon-192.png', 'icon-512.png'];

worker.addEventListener('install', (event) => event.waitUntil((async () => {
    const cache = await caches.open(cacheName);
    await cache.addAll(kept.map((name) => new Request(name, { cache: 'reload' })));
    await worker.skipWaiting(); // an open page has all that it needs, and reloads when it sees fit
})()));

worker.addEventListener('activate', (event) => event.waitUntil((async () => {
    for (const name of await caches.keys()) {
        if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
    }
    await worker.clients.claim();
})()));

worker.addEventListener('fetch', (event) => {
    const asked = event.request.url.replace(scope, '').split(/[?#]/)[0];
    const name = ['', 'clew.html'].includes(asked) ? 'index.html' : asked;
    if (!kept.includes(name)) return;
    event.respondWith((async () => {
        const copy = await caches.match(name, { cacheName });
        // Some hosts redirect index.html, and a browser will not open a page from a response that says so.
        return copy ? new Response(copy.body, copy) : fetch(event.request);
    })());
});
