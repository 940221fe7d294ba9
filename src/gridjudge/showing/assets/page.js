// Unpacks the data, and lays out the page.
let player;

const linkedStep = () => Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? NaN);

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
}

function switchLanguage() {
  data.locale = data.locale === "ko" ? "en" : "ko";
  render(player?.step());
  document.getElementById("language").focus();
}

function render(step) {
  player?.pause();
  player = data.frames.length ? createPlayer(data.frames, step) : null;
  document.documentElement.lang = data.locale;
  document.title = `${say(data.title)} · gridjudge`;
  const header = html("header", {},
    html("div", {}, html("h1", {}, say(data.title)), html("p", { class: "quiet" }, say(data.subtitle))),
    html("button", { id: "language", onclick: switchLanguage }, word("otherLanguage")),
    html("button", { id: "theme", "aria-label": word("theme"), title: word("theme"), onclick: switchTheme },
      icon("M8 1a7 7 0 100 14A7 7 0 008 1zm0 1.5v11a5.5 5.5 0 000-11z")));
  if (player && data.blocks) player.element.prepend(html("h2", { class: "across" }, word("replay")));
  const parts = [header, ...drawReport(data.blocks ?? []), player?.element, data.source && drawSource(data.source)];
  document.getElementById("page").replaceChildren(...parts.filter(Boolean));
  const marked = document.querySelector(".whole .marked");
  if (marked) marked.parentElement.scrollTop = marked.offsetTop - 120;
}

async function start() {
  const packed = Uint8Array.from(atob(document.getElementById("data").textContent), (letter) => letter.charCodeAt(0));
  data = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  render(Number.isNaN(linkedStep()) ? data.opening ?? 0 : linkedStep());
  addEventListener("keydown", (event) => player?.onKey(event));
  addEventListener("hashchange", () => Number.isNaN(linkedStep()) || player?.show(linkedStep()));
}

start();
