// Shows the front page whenever the address names no screen. It needs none of the app, so it works before that has come.

import { savedDecks, unfinishedWork } from "./saved.js";

/** More decks than this would push the jobs down, so the others come after them. */
const DECKS_FIRST = 4;

const [front, first, last, loading] = ["front", "front-first", "front-last", "loading"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const title = document.title;

/** @param {string} tag @param {(Node | string)[]} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {import("./saved.js").Way} way */
function item({ href, name, detail, isDeal }) {
  const link = element("a", element("b", name), " ", element("span", detail));
  link.setAttribute("href", href);
  link.toggleAttribute("data-waiting", isDeal === true);
  return element("li", link);
}

/** A list under its heading, or nothing if it is empty. @param {string} heading @param {import("./saved.js").Way[]} ways */
const sections = (heading, ways) =>
  ways.length > 0 ? [element("section", element("h2", heading), element("ul", ...ways.map(item)))] : [];

/** Leaves a box that has not changed alone, with its focus. @param {HTMLElement} box @param {HTMLElement[]} children */
function replace(box, children) {
  if (box.innerHTML !== children.map((child) => child.outerHTML).join("")) box.replaceChildren(...children);
}

function listSavedWork() {
  const [work, decks] = [unfinishedWork(), savedDecks()];
  replace(first, [...sections("Continue", work), ...sections("My decks", decks.slice(0, DECKS_FIRST))]);
  replace(last, sections("More of my decks", decks.slice(DECKS_FIRST)));
  front.classList.toggle("unfinished", work.length > 0);
}

function followAddress() {
  const isFront = /^[#/]*([?&]|$)/.test(location.hash);
  loading.hidden = isFront;
  if (!isFront) return front.remove();
  document.title = title;
  listSavedWork();
  front.classList.add("ready");
  if (front.isConnected) return;
  document.body.append(front);
  front.focus({ preventScroll: true });
  scrollTo(0, 0);
}

followAddress();
addEventListener("hashchange", followAddress);
// Another tab may have dealt on, and a new day brings cards due.
addEventListener("storage", () => front.isConnected && listSavedWork());
document.addEventListener("visibilitychange", () => front.isConnected && listSavedWork());
