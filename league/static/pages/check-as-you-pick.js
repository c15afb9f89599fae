// Does what the Check button does after each change, and moves the notes into place.
const form = document.querySelector("form[data-checked]");
let latest;

async function check() {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const body = new URLSearchParams(new FormData(form));
  body.set("notes", "");
  try {
    const response = await fetch(location.href, { method: "POST", body, signal });
    show(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    if (!signal.aborted) show(new Document());
  }
}

function show(verdict) {
  const tally = verdict.getElementById("tally");
  document.getElementById("tally").replaceChildren(...(tally?.childNodes ?? ["Not checked"]));
  for (const notes of form.querySelectorAll("[data-notes]")) {
    notes.replaceChildren(...(verdict.getElementById(notes.id)?.childNodes ?? []));
    const faulty = notes.querySelector(".fault");
    const box = form.querySelector(`:is(input, select)[aria-describedby="${notes.id}"]`);
    if (box) box.ariaInvalid = faulty ? "true" : null;
    if (faulty) notes.closest("details")?.setAttribute("open", "");
  }
}

form?.addEventListener("change", check);
