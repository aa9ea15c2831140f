// When the table sounds, and the mute button. A page without that button is silent.

import { schedulePart, VOICES } from "./voices.js";

const MUTED_KEY = "blackjack-muted";

let audioContext;
let isMuted = wasMuted();
let scheduledSounds = [];

function wasMuted() {
  try {
    return localStorage.getItem(MUTED_KEY) === "yes";
  } catch {
    return false;
  }
}

function maySound() {
  return !isMuted && document.getElementById("mute") !== null;
}

/** Browsers allow sound only from a gesture, and a phone suspends it again after a call. */
export function wakeSound() {
  if (navigator.userActivation?.hasBeenActive === false || !maySound() || !window.AudioContext) return;

  audioContext ??= new AudioContext();
  if (audioContext.state !== "running") audioContext.resume().catch(() => {});
}

function playSound(name, delay = 0) {
  if (!audioContext || !maySound()) return;

  const time = audioContext.currentTime + delay;
  for (const part of VOICES[name]) scheduledSounds.push({ time, source: schedulePart(audioContext, part, time) });
}

/** `cues` is such as "card:0 card:2 win:6", in beats. With no time between them, each kind sounds once. */
export function playSounds(cues, beatLength) {
  const sounds = cues.match(/\S+/g)?.map((cue) => cue.split(":")) ?? [];
  for (const [name, beat] of beatLength ? sounds : new Map(sounds)) playSound(name, (beat * beatLength) / 1000);
}

/** A sound that has begun rings out, unless the player has muted it. */
export function cancelSounds() {
  for (const { time, source } of scheduledSounds) {
    if (isMuted || time > audioContext.currentTime) source.stop();
  }
  scheduledSounds = [];
}

export function showMuteButton() {
  const button = document.getElementById("mute");
  if (!button) return;

  button.hidden = false;
  button.setAttribute("aria-pressed", isMuted);
}

function setMuted(muted) {
  isMuted = muted;
  if (muted) cancelSounds();
  showMuteButton();
}

function toggleMute() {
  setMuted(!isMuted);
  try {
    localStorage.setItem(MUTED_KEY, isMuted ? "yes" : "no");
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
  wakeSound();
  playSound("chip");
}

export function soundClick(event) {
  if (event.target.closest("#mute")) toggleMute();
  else if (event.target.closest("button[name=chip]")) playSound("chip");
  else if (event.target.closest("button[name=tool]")) playSound("chips");
}

export function followMuteInOtherTabs(event) {
  if (event.key === MUTED_KEY || event.key === null) setMuted(wasMuted());
}
