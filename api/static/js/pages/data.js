/** What card data is loaded and how old it is. The operator can update it from here. */

import { button, byId, fill, h, toast } from "../lib/dom.js";
import { keep, recall } from "../lib/keeping.js";
import { call, refusal } from "../lib/server.js";
import { site, t, term } from "../lib/site.js";

/** @import {Game} from "../lib/types.js" */
/** @typedef {{running: boolean, step?: string, done: number, total?: number, results: {source: string, cards?: number, error?: string}[]}} Status */

const DAY = 86_400_000;
const POLL = 500;

/** The key comes after the # of the operator's link, which a browser never sends. @type {string | null} */
let key = new URLSearchParams(location.hash.slice(1)).get("key") ?? recall("operator");
history.replaceState(null, "", location.pathname);
/** Null for a visitor who is not the operator. @type {Status | null} */
let status = null;

/** @param {Game} game */
function gameTile({ id, title, synced, card_data: data, sources }) {
  const days = data.as_of ? Math.max(0, Math.floor((Date.now() - Date.parse(data.as_of)) / DAY)) : 0;
  const label = t(data.starter_only ? "get_full_pool" : "update_now");
  const start = button(label, () => ask("POST", { game: id }), {
    class: "primary",
    disabled: status?.running,
    "data-key": id,
  });
  return h(
    "section",
    { class: "panel", "aria-label": term(title) },
    h("h2", {}, term(title)),
    h("p", { class: "figure" }, t("n_cards", { n: data.cards })),
    data.as_of && synced && h("p", {}, `${t("data_of", { date: data.as_of })} ${t("days_old", { n: days })}`),
    data.starter_only && h("p", { class: "notice" }, t("starter_lead")),
    h(
      "ul",
      { class: "muted" },
      sources.map(({ source, as_of: day }) => h("li", {}, term(source), day && ` · ${day}`)),
    ),
    synced &&
      h(
        "p",
        { class: "muted" },
        status ? start : [`${t("operator_runs")} `, h("code", {}, `deckwright cards sync ${id}`)],
      ),
  );
}

/** @param {Status} now */
function progress({ running, step = "Downloading", done, total, results }) {
  const lines = results.map(({ source, cards, error }) =>
    h(
      "li",
      { class: error && "error" },
      `${source}: ${error ? t("sync_error", { error }) : cards ? t("n_cards", { n: cards }) : t("unchanged")}`,
    ),
  );
  const bar = h("progress", { max: total, value: total && done, "aria-label": t("sync_progress") });
  return [h("h2", {}, running ? `${term(step)}…` : t("sync_done")), running && bar, h("ul", {}, lines)];
}

function draw() {
  fill(byId("games"), site.games.map(gameTile));
  fill(byId("progress"), status && progress(status));
  byId("progress").hidden = !status?.running && !status?.results.length;
  byId("operator").hidden = status !== null;
}

/** @param {string} method @param {unknown} [body] */
async function ask(method, body) {
  const wasRunning = status?.running || method === "POST";
  try {
    status = await call(method, "/api/v1/sync", { body, token: key ?? "" });
    keep("operator", key);
    if (wasRunning && !status?.running) {
      for (const { id, card_data, sources } of (await call("GET", "/api/v1/games")).items) {
        Object.assign(site.games.find((game) => game.id === id) ?? {}, { card_data, sources });
      }
    }
  } catch (error) {
    toast(refusal(error).message);
    if (refusal(error).status === 403 && key === recall("operator")) keep("operator", null);
  }
  if (status?.running) setTimeout(() => ask("GET"), POLL);
  draw();
}

byId("operator").addEventListener("submit", (event) => {
  event.preventDefault();
  key = byId("key", HTMLInputElement).value.trim();
  ask("GET");
});
draw();
if (key) ask("GET");
