/* global self, URL */
// A service worker that shows what the server pushes. The page gives it its words, in its address.
const words = new URL(self.location).searchParams;

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { news, room, name } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(words.get(news), {
      body: name || "Watchword",
      icon: "icon-192.png",
      tag: room,
      renotify: true, // or one that replaces another makes no sound
    }),
  );
});

self.addEventListener("notificationclick", (event) => {
  const address = new URL(`../r/${event.notification.tag}`, self.location).href;
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((pages) => {
      const page = pages.find(({ url }) => url.toUpperCase() === address.toUpperCase());
      return page ? page.focus() : self.clients.openWindow(address);
    }),
  );
});
