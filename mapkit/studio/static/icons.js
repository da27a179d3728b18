import { s } from "./dom.js";

// Strokes on a grid of 24 by 24.
const PATHS = {
  select: "M6 3.5l12.5 9-5.8 1-3 5.8z",
  city: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  route:
    "M5 16.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM19 2.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM8 16l3-3M13 11l3-3",
  ticket: "M3 6h18v4a2 2 0 000 4v4H3v-4a2 2 0 000-4zM15 6v2M15 11v2M15 16v2",
  line: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17.1l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  paint:
    "M20 4c-4 1.5-8 5-10 8.5l1.5 1.5C15 12 18.5 8 20 4zM8.5 14.5C5 14.5 6.5 19 3.5 20c3.5 1 7 0 7-3.5z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 8.5h.01",
  pin: "M12 21s6.5-6 6.5-11a6.5 6.5 0 00-13 0c0 5 6.5 11 6.5 11zM12 8a2 2 0 100 4 2 2 0 000-4z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  chart: "M5 20v-8M12 20V5M19 20V9",
  play: "M7 4.5v15l12-7.5z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  drop: "M12 3.5s6 6.5 6 11a6 6 0 01-12 0c0-4.5 6-11 6-11z",
  help: "M9 9.2a3 3 0 115 2.2c-1.2 1-2 1.4-2 3M12 18h.01",
  board: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
};

export const icon = (name) =>
  s(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    s("path", { d: PATHS[name] }),
  );
