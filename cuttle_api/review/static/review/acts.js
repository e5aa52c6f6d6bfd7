// The forms of a match's page.

// The server leads back to the viewpoint and position that the form's address names.
document.addEventListener("submit", ({ target }) => {
  const posted = /** @type {HTMLFormElement} */ (target);
  // Not `posted.action`, which is the field of that name.
  const address = new URL(posted.getAttribute("action") ?? "", location.href);
  if (!/\/(act|verify)\/$/.test(address.pathname)) return;
  address.search = location.search;
  posted.setAttribute("action", address.href);
});

const form = /** @type {HTMLFormElement | null} */ (document.getElementById("match-act"));
if (form) {
  const action = /** @type {HTMLSelectElement} */ (form.elements.namedItem("action"));
  /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement | HTMLOptionElement>} */
  const optional = form.querySelectorAll("[data-for]");
  const offerWhatItNeeds = () => {
    for (const part of optional) {
      // A field that is only hidden is still checked, and would block the form unseen.
      part.disabled = !action.value || !part.dataset.for?.split(" ").includes(action.value);
      if (part instanceof HTMLOptionElement) {
        part.hidden = part.disabled;
        if (part.disabled) part.selected = false;
      } else part.parentElement?.toggleAttribute("hidden", part.disabled);
    }
  };
  action.addEventListener("change", offerWhatItNeeds);
  offerWhatItNeeds();
  form.noValidate = false;
}
