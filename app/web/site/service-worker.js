// Keeps the site for use offline, and adds the two headers without which a browser gives a page no
// threads. The build fills in the version and the files.
'use strict';

const prefix = `parlor ${registration.scope} `;
const cacheName = prefix + '@version@';
const files = '@files@'.split(' ').map(name => new URL(name, location).href);

async function fetchAndKeep(address) {
  const response = await fetch(address, {cache: 'no-cache'});
  if (response.ok) {
    const copy = response.clone();
    // With no room, the site still works online.
    caches.open(cacheName).then(cache => cache.put(address, copy)).catch(() => {});
  }
  return response;
}

async function respond(address) {
  const kept = await caches.match(address, {cacheName}).catch(() => undefined);
  const response = kept ?? await fetchAndKeep(address);
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, {status: response.status, headers});
}

// On a first visit the page fetches each file through this, and shows the progress. A later version
// is fetched whole in the background, and takes over once every tab of the site has been closed.
addEventListener('install', event => {
  if (registration.active) {
    const requests = files.map(address => new Request(address, {cache: 'no-cache'}));
    event.waitUntil(caches.open(cacheName).then(cache => cache.addAll(requests)));
  }
});

addEventListener('activate', event => event.waitUntil((async () => {
  for (const name of await caches.keys().catch(() => [])) {
    if (name.startsWith(prefix) && name !== cacheName) {
      await caches.delete(name);
    }
  }
})()));

addEventListener('message', event => {
  event.waitUntil(event.data === 'replace' ? skipWaiting() : Promise.allSettled(files.map(respond)));
});

addEventListener('fetch', event => {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  if (files.includes(address)) {
    event.respondWith(respond(address));
  }
});
