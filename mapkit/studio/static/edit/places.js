// Fields that name the map's cities.

import { choice, form, iconButton, submit } from "../controls.js";
import { h } from "../dom.js";
import { asList, namesIn } from "../store.js";

const sorted = (names) => names.toSorted((a, b) => a.localeCompare(b));
export const cityNames = () => sorted(namesIn("cities"));
export const placeNames = () => [...cityNames(), ...sorted(namesIn("countries"))];

// Joins two places without the pointer.
export function pairForm(noun, names, onadd) {
  const end = (name, label) =>
    choice([["", `${label}…`], ...names], undefined, null, {
      name,
      required: true,
      "aria-label": `New ${noun} ${label.toLowerCase()}`,
    });
  return form(
    ({ start, finish }, element) => {
      element.reset();
      onadd(start, finish);
    },
    { class: "adder" },
    end("start", "From"),
    end("finish", "To"),
    submit("Add", { "aria-label": `Add ${noun}` }),
  );
}

export function cityList(value, write) {
  const cities = asList(value);
  const names = cityNames();
  const stop = (name, n) =>
    h(
      "li",
      {},
      choice(names, name, (other) => write(cities.with(n, other)), {
        "aria-label": `City ${n + 1}`,
      }),
      iconButton("plus", `Add a city after ${name}`, () =>
        write(cities.toSpliced(n + 1, 0, names.find((each) => !cities.includes(each)) ?? name)),
      ),
      iconButton("close", `Take ${name} off`, () => write(cities.toSpliced(n, 1))),
    );
  return [
    h("ol", { class: "stops" }, cities.map(stop)),
    cities.length === 0 &&
      choice([["", "Add a city…"], ...names], "", (name) => write([name]), {
        "aria-label": "First city",
      }),
  ];
}
