// Choosing a game in a form of rules sets the other lists to its usual rules, or to those last chosen for it.

const note = document.querySelector("[data-usual-rules]");

if (note) {
  const usual = JSON.parse(note.dataset.usualRules);
  const form = note.closest("form");
  const { game } = form.elements;
  const names = Object.keys(usual[game.value]);
  const chosen = {};
  const remember = () => {
    chosen[game.value] = Object.fromEntries(names.map((name) => [name, form.elements[name].value]));
  };

  // After Back, the browser has refilled the lists by this event.
  window.addEventListener("pageshow", remember);
  form.addEventListener("change", ({ target }) => {
    if (target === game) {
      const rules = chosen[game.value] ?? usual[game.value];
      for (const name of names) {
        form.elements[name].value = rules[name];
      }
      const isUsual = names.every((name) => rules[name] === usual[game.value][name]);
      note.textContent = isUsual ? note.dataset.whenUsual : note.dataset.whenRestored;
    }
    remember();
  });
}
