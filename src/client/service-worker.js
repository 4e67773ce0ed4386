// Keeps the built client for use offline. The build puts this release's files in place of FILES.
const { version, paths } = FILES;
const PREFIX = `restitch ${self.registration.scope} `;
const CACHE = PREFIX + version;

self.addEventListener('install', (event) => {
  const requests = paths.map((path) => new Request(path, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new worker takes over only when the old release's tabs have closed, so nobody needs its files any more.
self.addEventListener('activate', (event) => {
  const outdated = (names) => names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  event.waitUntil(caches.keys().then((names) => Promise.all(outdated(names).map((name) => caches.delete(name)))));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = `./${request.url.slice(self.registration.scope.length).split(/[?#]/)[0].replace('index.html', '')}`;
  if (!request.url.startsWith(self.registration.scope) || !paths.includes(path)) return;
  const stored = () => caches.match(path, { cacheName: CACHE, ignoreVary: true });
  // The page itself is asked for first, so that a new release shows at once.
  if (path === './') event.respondWith(fetch(request).catch(stored));
  else event.respondWith(stored().then((response) => response ?? fetch(request)));
});
