// @ts-check
// Tells which spellings are one name.

/**
 * Return what all spellings of a name have in common, as `name_key` in
 * generator/game/name_matching.py does.
 * @param {string} name
 */
export function nameKey(name) {
  const folded = name.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  const plain = folded.replaceAll("ς", "σ").replaceAll(" ", "");
  return plain.replace(/[^\p{L}\p{N}\p{M}]|[\u0300-\u036f]|[\ufe00-\ufe0f]/gu, "") || plain;
}
