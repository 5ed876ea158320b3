/* global self */
// A service worker that only brings the page forward when its notification is tapped.
self.addEventListener("notificationclick", (event) => {
  const path = event.notification.tag;
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((pages) => {
      const page = pages.find(({ url }) => url.endsWith(path));
      return page ? page.focus() : self.clients.openWindow(path);
    }),
  );
});
