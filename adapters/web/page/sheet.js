// The hand sheet: the page as a LIFF app, over a LINE group.

import { byId, el } from "./dom.js";
import { toast } from "./stage.js";
import { turnAway, visit } from "./table.js";
import { say, setup } from "./words.js";

const SDK = "https://static.line-scdn.net/liff/edge/2/sdk.js";

export async function enter() {
  byId("main").replaceChildren(el("p", {}, say("page-connecting")));
  try {
    await new Promise((load, error) => document.head.append(el("script", { src: SDK, charset: "utf-8", load, error })));
    await liff.init({ liffId: setup.liffId });
  } catch {
    return turnAway("page-unverified", wayOut("page-unverified"));
  }
  if (!liff.isLoggedIn()) return liff.login({ redirectUri: location.href });
  // Until LINE has redirected the page, the link's own query is inside `liff.state`.
  const query = new URLSearchParams(location.search);
  const table = query.get("table") ?? new URLSearchParams(query.get("liff.state")?.split("?")[1]).get("table") ?? "";
  visit({ hello: () => ({ table, id_token: liff.getIDToken() ?? "" }), answered, wayOut });
}

// A word from the player gives the bot a free reply, which tells the group. It names no card.
async function answered({ untold, refused }) {
  if (!untold || refused) return;
  try {
    if (liff.getContext()?.type === "utou") throw new Error("not over a group");
    await liff.sendMessages([{ type: "text", text: say("page-tell") }]);
  } catch {
    toast(say("page-untold"));
  }
}

function wayOut(why) {
  const again = () => {
    // Outside LINE, the SDK would hand out its expired token again.
    if (window.liff?.id && !liff.isInClient()) liff.logout();
    location.reload();
  };
  if (why !== "page-not-seated") return el("button", { click: again }, say("page-retry"));
  return liff.isInClient() && el("button", { click: () => liff.closeWindow() }, say("page-close"));
}
