// Chooses light or dark before the page is drawn. js/theme.js takes over from here.
{
  let theme = "system";
  try {
    theme = JSON.parse(localStorage[`doublets:${new URL(".", location.href).pathname}:theme`]).value;
  } catch {
    // Nothing is stored, or nothing can be.
  }
  const isSystemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.classList.toggle("dark", theme === "dark" || (theme !== "light" && isSystemDark));
}
