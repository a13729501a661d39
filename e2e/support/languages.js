// Finding controls in a language other than English.

import { globSync, readFileSync } from "node:fs";

const LOCALES = `${import.meta.dirname}/../../crates/web/text/locales`;

/**
 * Returns a function from the id of a one-line message to its text in the language `tag`.
 * @param {string} tag
 * @returns {(id: string) => string}
 */
export function loadMessages(tag) {
  const source = globSync(`${LOCALES}/${tag}/*.ftl`).map((path) => readFileSync(path, "utf8"));
  return (id) => source.join("\n").match(new RegExp(`^${id} = (.+)`, "m"))[1];
}
