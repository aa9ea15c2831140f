// A chip is a link that sets the bet. With script, it fills in the field and needs no request.

import { clickedLink } from "./clicks.js";
import { announce } from "./display.js";

export function chooseChip(event) {
  const chip = clickedLink(event, "a[data-chip]");
  if (!chip) return;

  event.preventDefault();
  document.getElementById("bet").value = chip.dataset.chip;
  announce(`Bet ${chip.dataset.chip}.`);
}
