// Refuses a file that is too large before it is sent, which would be slow, and which a proxy may refuse less clearly.

const input = document.querySelector("input[data-most-bytes]");
input.addEventListener("change", () => {
  const isTooLarge = input.files[0]?.size > Number(input.dataset.mostBytes);
  input.setCustomValidity(isTooLarge ? input.dataset.tooLarge : "");
  if (isTooLarge) input.reportValidity();
});
