// The Copy button of the line to share. Without this script, one click selects the line.

const line = document.getElementById("share-line");
const button = document.getElementById("copy");
const status = document.getElementById("copied");

async function copied() {
  try {
    await navigator.clipboard.writeText(line.textContent);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard, but may still copy what is selected.
    getSelection().selectAllChildren(line);
    return document.execCommand("copy");
  }
}

button.hidden = false;
button.addEventListener("click", async () => {
  status.textContent = (await copied()) ? status.dataset.success : status.dataset.failure;
});
