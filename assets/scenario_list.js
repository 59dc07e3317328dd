// Runs in the list of scenarios, after jobs.js.
const nameBuiltIn = ({ target }) => {
  const button = target.closest("[data-action=built_in]");
  if (button) button.dataset.id = element.querySelector("#built-in").value;
};
element.addEventListener("click", nameBuiltIn, true);
