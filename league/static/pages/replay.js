// Arrow keys follow the links that name them.
document.getElementById("keys")?.removeAttribute("hidden");
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const pressed = (event.shiftKey ? "Shift+" : "") + event.key;
  for (const link of document.querySelectorAll("a[aria-keyshortcuts]")) {
    if (link.getAttribute("aria-keyshortcuts") === pressed) link.click();
  }
});
