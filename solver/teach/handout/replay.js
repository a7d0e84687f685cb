// This shows positions that the program made. It knows no rules, and takes every word from the page as text.
const stepTime = 1400;
const slideTime = 250;
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const holes = all(".holes circle");
const stops = all("#list button");
const last = positions.length - 1;
let shown = 0;
let timer = 0;

const contentOf = (hole) => Object.keys(contents).find((content) => content[0] === positions[shown].holes[hole]);

function span(className, text) {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

function drawBoard() {
  const { shafts, heads } = positions[shown];
  holes.forEach((circle, hole) => circle.setAttribute("class", contentOf(hole)));
  all(".halo, .shafts").forEach((path) => path.setAttribute("d", shafts));
  all(".heads").forEach((path) => path.setAttribute("d", heads));
  all("[data-hole]").forEach((word) => (word.textContent = contents[contentOf(word.dataset.hole)]));
}

function announce() {
  const stop = stops[shown];
  const instruction = stop.querySelector(".unseen").textContent;
  const remark = stop.querySelector(".remark")?.textContent ?? "";
  byId("said").replaceChildren(span("count", stop.dataset.count), " ", instruction, " ", span("remark", remark));
  byId("remark").textContent = remark;
}

function markPlace() {
  const stop = stops[shown];
  stops.forEach((other) => other.removeAttribute("aria-current"));
  stop.setAttribute("aria-current", "step");
  // Only the list scrolls, so that Next stays under the thumb.
  const list = byId("list");
  const lowest = stop.offsetTop + stop.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(stop.offsetTop, Math.max(lowest, list.scrollTop));
  byId("slider").value = shown;
  byId("slider").setAttribute("aria-valuetext", stop.dataset.count);
  // A disabled button would lose the keyboard's focus.
  byId("back").setAttribute("aria-disabled", shown === 0);
  byId("next").setAttribute("aria-disabled", shown === last);
}

function slide({ from, to }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const offset = (axis) => holes[from].getAttribute(axis) - holes[to].getAttribute(axis);
  holes[to].animate({ translate: [`${offset("cx")}px ${offset("cy")}px`, "0 0"] }, { duration: slideTime, easing: "ease-out" });
}

function show(index) {
  const before = shown;
  shown = Math.max(0, Math.min(index, last));
  drawBoard();
  announce();
  markPlace();
  if (shown === before + 1) slide(positions[before]);
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = byId("play").dataset.play;
}

function go(index) {
  pause();
  show(index);
}

function advance(index) {
  show(index);
  if (shown === last) pause();
}

function togglePlaying() {
  if (timer) return pause();
  byId("play").textContent = byId("play").dataset.pause;
  timer = setInterval(() => advance(shown + 1), stepTime);
  advance(shown === last ? 0 : shown + 1);
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const index = { ArrowRight: shown + 1, ArrowLeft: shown - 1, Home: 0, End: last }[event.key];
  if (index !== undefined) go(index);
  else if (event.key === " " && event.target === document.body) togglePlaying();
  else return;
  event.preventDefault();
}

byId("back").onclick = () => go(shown - 1);
byId("next").onclick = () => go(shown + 1);
byId("play").onclick = togglePlaying;
byId("slider").max = last;
byId("slider").oninput = (event) => go(event.target.valueAsNumber);
stops.forEach((stop, index) => (stop.onclick = () => go(index)));
document.onkeydown = onKey;
document.querySelector(".controls").hidden = false;
show(0);
