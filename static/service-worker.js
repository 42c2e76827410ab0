// Keeps the whole site for offline use. A new version waits until it is asked for, or until every
// page of the old one has closed, so a page never gets files of two versions.
/* global FILES, PAGE_SCRIPT */
import { addPlugins, precacheAndRoute } from "workbox-precaching";

addPlugins([
  {
    // The page has just downloaded most files. But a wrong copy in the HTTP cache would stay there.
    async requestWillFetch({ request }) {
      const cached = new Request(request, { cache: "only-if-cached", mode: "same-origin" });
      const isGood = request.integrity && (await fetch(cached).catch(() => null))?.ok;
      return isGood ? cached : new Request(request, { cache: "reload" });
    },

    // In the middle of a deploy, a host may pair this worker with another version's page.
    async cacheWillUpdate({ request, response }) {
      const isApp = request.url === new URL("index.html", location).href;
      const matches = !isApp || (await response.clone().text()).includes(PAGE_SCRIPT);
      return response.ok && matches ? response : null;
    },
  },
]);

// Workbox names its cache after the scope, so copies of the app on one origin stay apart.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("message", ({ data }) => data === "update" && self.skipWaiting());
