// A refusal or a failure, shown where the server shows its own.

export function showAlert(text) {
  const message = document.createElement("p");
  message.className = "alert";
  message.setAttribute("role", "alert");
  message.textContent = text;

  const coach = document.getElementById("coach");
  coach.querySelector(".alert, .notice")?.remove();
  coach.prepend(message);
}
