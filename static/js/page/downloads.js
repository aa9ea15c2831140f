// An app on an iPhone's home screen shows a download with no way back, so there the file goes to the share sheet.

async function fetchFile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const [, name] = response.headers.get("Content-Disposition").match(/filename="(.+)"/);
  return new File([await response.blob()], name, { type: response.headers.get("Content-Type") });
}

function shareOnClick(link) {
  const label = link.textContent;
  let file = null;
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    try {
      file ??= fetchFile(link.href);
      await navigator.share({ files: [await file] });
    } catch (error) {
      // After a long wait, the sheet opens only for another tap.
      if (error.name === "NotAllowedError") {
        link.textContent = link.dataset.download;
        return;
      }
      if (!["AbortError", "InvalidStateError"].includes(error.name)) location.assign(link.href);
    }
    file = null;
    link.textContent = label;
  });
}

if (navigator.standalone && navigator.share) document.querySelectorAll("a[data-download]").forEach(shareOnClick);
