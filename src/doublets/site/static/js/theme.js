/** The switch between light, dark and the system's choice. */

import { field } from "./dom.js";
import { Stored, onChangeElsewhere } from "./storage.js";

const stored = new Stored("theme", "system", (value) => ["system", "light", "dark"].includes(value));
const system = matchMedia("(prefers-color-scheme: dark)");
const menu = field("theme");

function showTheme() {
  const theme = stored.get();
  menu.value = theme;
  document.documentElement.classList.toggle("dark", theme === "system" ? system.matches : theme === "dark");
}

menu.addEventListener("change", () => {
  stored.set(menu.value);
  showTheme();
});
system.addEventListener("change", showTheme);
onChangeElsewhere(showTheme);
showTheme();
