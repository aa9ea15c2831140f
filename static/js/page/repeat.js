// A post that had to wait for a chart changed nothing, and so is sent again without the reader's help.

const REPEAT_MS = 3000;

const form = document.querySelector("form[data-repeat]");
if (form) setTimeout(() => form.requestSubmit(), REPEAT_MS);
