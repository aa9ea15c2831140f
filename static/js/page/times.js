// The server knows only UTC. The browser knows the reader's time zone, and how they write dates.

// English is also the page for anyone whose language is not offered, so it leaves the format to the browser.
const { lang } = document.documentElement;
const locale = lang === "en" ? undefined : lang;
for (const time of document.querySelectorAll("time[datetime]")) {
  const style = { dateStyle: "medium", timeStyle: "dateOnly" in time.dataset ? undefined : "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(locale, style);
}
