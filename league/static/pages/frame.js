{
  // The server tells times in the league's zone. This retells them in the reader's.
  const localTime = new Intl.DateTimeFormat("en-GB", {
    weekday: "short", day: "numeric", month: "short", year: "numeric",
    hour: "2-digit", minute: "2-digit", timeZoneName: "short",
  });
  for (const time of document.querySelectorAll("time[data-local]")) {
    time.title = time.textContent;
    time.textContent = localTime.format(new Date(time.dateTime));
  }

  // On a phone the league's sections scroll sideways. This brings the open one into view.
  const sections = document.querySelector(".sections");
  const openSection = sections?.querySelector("[aria-current]");
  if (openSection) {
    sections.scrollLeft = openSection.offsetLeft - (innerWidth - openSection.offsetWidth) / 2;
  }

  // Browsers offer the clipboard only over https and on this machine.
  for (const button of navigator.clipboard ? document.querySelectorAll("[data-copies]") : []) {
    button.hidden = false;
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(document.getElementById(button.dataset.copies).textContent);
      button.textContent = "Copied";
    });
  }
}
