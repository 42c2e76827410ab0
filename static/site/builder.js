// The page that makes a snippet: the form sets a real embed's attributes, and the code follows it.

const TYPING_MS = 600;

const form = document.getElementById("options");
const preview = document.querySelector("farkle-keeper");
const script = document.querySelector("script[src$='embed.js']").src;
// With an id of its own, a keeper holds on to its games wherever it is moved on its page.
const keeperId = `farkle-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
let typing;

function tag(name, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element.outerHTML;
}

function chosen() {
  form.elements.players.disabled = form.elements.tool.value !== "keeper";
  const changed = ([name, value]) => value && value !== form.elements[name].dataset.default;
  const values = [...new FormData(form)].map(([name, value]) => [name, value.trim()]);
  return Object.fromEntries(values.filter(changed));
}

function update() {
  clearTimeout(typing);
  const options = chosen();
  for (const { name } of form.elements) {
    if (name in options) preview.setAttribute(name, options[name]);
    else preview.removeAttribute(name);
  }
  const { src, allow, label, leastHeight: height } = preview;
  const named = form.elements.tool.value === "keeper" ? { id: keeperId } : {};
  const style = `display:block;height:${height}px`;
  const keeper = tag("farkle-keeper", { ...named, ...options, style });
  const frame = {
    src: named.id ? `${src}&id=${named.id}` : src,
    allow,
    title: label,
    width: "100%",
    height,
    loading: "lazy",
    style: "border:0",
  };
  const loader = tag("script", { src: script, defer: "" }).replace('defer=""', "defer");
  document.getElementById("snippet").value = `${loader}\n${keeper}`;
  document.getElementById("bare").value = tag("iframe", frame);
  for (const note of document.querySelectorAll("output")) note.value = "";
}

async function copy({ currentTarget: button }) {
  const field = document.getElementById(button.value);
  const note = button.nextElementSibling;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    note.value = note.dataset.copied;
  } catch {
    note.value = note.dataset.refused;
  }
}

form.addEventListener("change", update);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(update, TYPING_MS);
});
for (const button of document.querySelectorAll(".copy button")) button.onclick = copy;
customElements.whenDefined("farkle-keeper").then(update);
