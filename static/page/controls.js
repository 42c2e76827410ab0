// Turns taps, edits and submitted forms into entries in the inbox.

export function listenToControls(app, inbox) {
  app.addEventListener("click", (event) => {
    const control = event.target.closest("button");
    if (!control) return;
    const form = control.type === "submit" ? control.form : null;
    const action = control.dataset.action ?? form?.dataset.action;
    if (!action) return;
    event.preventDefault();
    // A click that a key caused has no click count.
    const tapped = event.detail ? event.timeStamp : null;
    inbox.addTap({ ...read(action, control), tapped, control, label: labelOf(control, form) });
    if (form) clear(form);
  });

  app.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const { action } = form.dataset;
    if (!action) return;
    inbox.addTap({ action, fields: fieldsOf(form), label: typedIn(form) });
    clear(form);
  });

  for (const kind of ["input", "change"]) {
    app.addEventListener(kind, ({ target: field }) => {
      if (kind === "input") inbox.noteEdit(field);
      const action = field.closest(`[data-${kind}]`)?.dataset[kind];
      if (action) inbox.addTap(read(action, field));
    });
  }
}

function read(action, control) {
  const entry = { action, value: control.value, fields: fieldsOf(control.form) };
  if (control.type === "checkbox" && !control.checked) entry.value = "";
  if (control.type === "file") {
    const most = Number(control.dataset.mostBytes ?? Infinity);
    entry.file = control.files[0]?.slice(0, Math.min(most + 1, control.files[0].size));
    control.value = ""; // So that choosing the same file again is a change.
  }
  return entry;
}

function fieldsOf(form) {
  const fields = form ? [...new FormData(form)] : [];
  return Object.fromEntries(fields.filter(([, value]) => typeof value === "string"));
}

const entryFields = (form) => [...(form?.elements ?? [])].filter((f) => "clear" in f.dataset);

const typedIn = (form) =>
  entryFields(form)
    .map((field) => field.value)
    .join(" ");

function labelOf(control, form) {
  const name = control.ariaLabel ?? control.innerText.trim().split("\n")[0];
  const typed = typedIn(form);
  return name.includes(typed) ? name : `${name} ${typed}`;
}

function clear(form) {
  for (const field of entryFields(form)) field.value = "";
}
