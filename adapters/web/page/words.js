// The page holds no sentence of its own: these come from the bot's catalogues.

export const setup = JSON.parse(document.getElementById("setup").textContent);

export const language = () => document.documentElement.lang;

export function speak(tongue) {
  if (tongue in setup.words) document.documentElement.lang = tongue;
}

export function say(key, details = {}) {
  return setup.words[language()][key].replace(/\{(n|name)\}/g, (_, blank) => details[blank]);
}
