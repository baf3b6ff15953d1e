import { setup } from "./words.js";

const { enter } = await import(setup.liffId ? "./sheet.js" : "./home.js");
enter();
