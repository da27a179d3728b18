// Small helpers for the page's own wording.

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
export const titleOf = (key) =>
  sentence(
    String(key)
      .replaceAll("_", " ")
      .replace(/\bcolor/, "colour"),
  );
export const asText = (value) =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "");
export const endsOf = (route) => `${asText(route.from)} – ${asText(route.to)}`;
