// Everything the app does for a page that embeds it.
import { embed } from "./place.js";

export function joinHostPage() {
  if (embed) document.documentElement.dataset.embed = embed.embed;
}

export function tellHostPage(name, detail) {
  if (embed) parent.postMessage({ farkle: name, detail }, "*");
}
