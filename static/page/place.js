// Where this copy of the app lives, and whether it is embedded.

const query = new URLSearchParams(location.search);

export const home = new URL(".", location);
export const embed = query.has("embed") ? Object.fromEntries(query) : null;

/** Names everything stored, so that copies and embeds on one origin stay apart. */
export const storeName = `farkle:${home.pathname}${embed ? embedName() : ""}`;

function embedName() {
  return embed.id ? `?embed=${embed.embed}&id=${embed.id}` : location.search;
}
