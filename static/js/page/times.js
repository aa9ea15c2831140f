// The server knows only UTC. The browser knows the reader's time zone, and how they write dates.

export function showLocalTimes() {
  for (const time of document.querySelectorAll("time[datetime]")) {
    const style = { dateStyle: "medium", timeStyle: "dateOnly" in time.dataset ? undefined : "short" };
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
  }
}
