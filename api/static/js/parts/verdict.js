/** A report: the verdict, each finding, and a button for each fix. */

import { button, h } from "../lib/dom.js";
import { formatTitle, gameOf, t, term } from "../lib/site.js";

/** @import {Edit, Finding, Report} from "../lib/types.js" */
/** @typedef {{mend?: (edits: Edit[]) => void, showLines?: (lines: number[]) => void}} Actions */

export const SEALS = { legal: "✓", illegal: "✕", unverified: "?" };
const ABOUT_THE_DATA = ["starter_pool", "ban_list_date", "old_card_data"];

/** @param {Finding} finding @param {(edits: Edit[]) => void} mend */
export function fixButtons({ edits, suggestions, rule }, mend) {
  /** @param {string} label @param {Edit[]} made */
  const fix = (label, made) =>
    button(label, () => mend(made), { class: "fix", "data-key": `fix ${rule} ${made[0].card} ${label}` });
  if (!edits.length) return [];
  if (suggestions)
    return suggestions.map((to) =>
      fix(
        t("change_to", { name: to }),
        edits.map((edit) => ({ ...edit, to })),
      ),
    );
  const n = edits.reduce((sum, edit) => sum + edit.count, 0);
  return [fix(edits[0].to ? t("move_to", { section: t(`section_${edits[0].to}`) }) : t("remove_n", { n }), edits)];
}

/** @param {Finding} finding @param {string} tone @param {Actions} actions */
function findingItem(finding, tone, { mend, showLines }) {
  const fixes = mend ? fixButtons(finding, mend) : [];
  const { lines, fix = "" } = finding;
  const place = lines.length > 4 ? `${lines[0]}–${lines.at(-1)}` : lines.join(", ");
  const saidByButtons = fixes.length > 0 && !["ink_limit", "companion", "commander"].includes(finding.rule);
  // A visitor has no command line, so advice to sync leads to the page that does it.
  const advice = fix.includes("cards sync") ? h("a", { href: "/data" }, t("update_card_data")) : !saidByButtons && fix;
  const jump =
    showLines &&
    lines.length > 0 &&
    button(t("lines", { n: lines.length, place }), () => showLines(lines), { class: "link" });
  return h("li", { class: tone }, h("p", {}, finding.message), h("div", { class: "row muted" }, advice, fixes, jump));
}

/** Parts with dots between them. A line breaks only between two parts. @param {string[]} parts */
function dotted(parts) {
  return h(
    "p",
    {},
    parts.flatMap((part, at) => [h("span", {}, part, at < parts.length - 1 && " ·"), " "]),
  );
}

/** @param {Report} report */
function remarks({ game_changers: changers, lowest_bracket: bracket, points }) {
  const names = changers?.join("; ") || t("none");
  return [
    changers && h("p", { class: "muted" }, t("game_changers", { names, bracket: bracket ?? "?" })),
    points !== undefined && h("p", { class: "muted" }, t("points", { n: points })),
  ];
}

/** @param {Report} report @param {Actions} [actions] */
export function verdictParts(report, actions = {}) {
  const { verdict, warnings, card_data: data } = report;
  const counts = Object.entries(report.counts).map(([section, n]) =>
    t("section_count", { n, section: t(`section_${section}`) }),
  );
  const terms = [term(gameOf(report.game)?.title ?? report.game), formatTitle(report.game, report.format), report.date];
  const problems = [
    ...report.violations.map((each) => findingItem(each, "illegal", actions)),
    ...report.unverified.map((each) => findingItem(each, "unverified", actions)),
  ];
  /** @param {boolean} aboutData */
  const notes = (aboutData) =>
    warnings.filter((w) => ABOUT_THE_DATA.includes(w.rule) === aboutData).map((w) => findingItem(w, "", actions));
  return [
    h(
      "div",
      { class: `verdict-head ${verdict}` },
      h("span", { class: "seal", "aria-hidden": true }, SEALS[verdict]),
      h("div", {}, h("h2", {}, t(verdict)), dotted(terms), dotted(counts)),
    ),
    problems.length > 0 && h("ul", { class: "findings" }, problems),
    ...remarks(report),
    warnings.length > 0 && h("ul", { class: "findings notes" }, notes(false), notes(true)),
    data.as_of !== null && h("p", { class: "muted" }, t("data_of", { date: data.as_of })),
  ];
}
