// A Print button, in place of the sentence that says how to print without one.

const printButton = document.getElementById("print");

if (printButton) {
  printButton.addEventListener("click", () => window.print());
  printButton.hidden = false;
  document.getElementById("how-to-print").hidden = true;
}
