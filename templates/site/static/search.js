// Finds the entries that hold every word asked for, in any letter case and with any accents.
"use strict";

(() => {
  const PAGE = 30;
  const { element } = Plumton;
  const form = document.querySelector("[data-search]");
  const status = document.querySelector("[data-found]");
  const list = document.querySelector("[data-results]");
  const more = document.querySelector("[data-more]");
  let entries;

  // Keeps the length, so that a place in the folded text is the same place in the original.
  const fold = (text) =>
    text
      .replace(/[^\0-\x7f]/g, (letter) => (/[‘’]/.test(letter) ? "'" : letter === "−" ? "-" : letter.normalize("NFD")[0]))
      .toLowerCase();
  const anyOf = (words) => words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");

  function worth(entry, words) {
    if (!words.every((word) => entry.foldedTitle.includes(word) || entry.foldedText.includes(word))) return 0;
    const phrase = words.join(" ");
    const inTitle = words.filter((word) => entry.foldedTitle.includes(word)).length;
    const beginsWord = new RegExp(`(^|\\W)(${anyOf([phrase])})`);
    return (
      1 +
      20 * (entry.foldedTitle === phrase) +
      10 * beginsWord.test(entry.foldedTitle) +
      3 * inTitle +
      4 * beginsWord.test(entry.foldedText)
    );
  }

  function excerpt({ text, foldedText }, words) {
    const pattern = new RegExp(anyOf(words), "g");
    const first = foldedText.search(pattern);
    const start = first > 70 ? text.lastIndexOf(" ", first - 60) + 1 : 0;
    const end = Math.max(text.indexOf(" ", start + 170), 0) || text.length;
    const pieces = [start ? "… " : ""];
    let done = start;
    for (const match of foldedText.slice(start, end).matchAll(pattern)) {
      const at = start + match.index;
      pieces.push(text.slice(done, at), element("mark", {}, text.slice(at, (done = at + match[0].length))));
    }
    return element("p", {}, ...pieces, text.slice(done, end), end < text.length ? " …" : "");
  }

  function result(entry, words) {
    const kind = entry.game ? `${entry.kind} in ${entry.game}` : entry.kind;
    const link = element("a", { href: new URL(entry.link, Plumton.root) }, entry.title);
    return element("li", {}, element("span", {}, kind), element("h2", {}, link), excerpt(entry, words));
  }

  async function search() {
    try {
      const index = await Plumton.load("search");
      entries ??= index.map(([title, kind, text, link, game]) => ({
        title, kind, text, link, game, foldedTitle: fold(title), foldedText: fold(text),
      }));
    } catch {
      status.textContent = "The index did not load. Check your connection, and try again.";
      return;
    }
    const query = form.q.value.trim();
    const words = fold(query).split(/\s+/).map((word) => word.replace(/^["“]|["”]$/g, "")).filter(Boolean);
    // Another ruleset's wording is shown only where the usual one was not found.
    const seen = new Set();
    const isNew = ({ kind, title, game }) => !(game && seen.has(kind + title)) && seen.add(kind + title);
    const found = (words.length ? entries : [])
      .map((entry) => [worth(entry, words), entry])
      .filter(([score, entry]) => score && isNew(entry))
      .sort((a, b) => b[0] - a[0]);
    more.onclick = () => {
      const shown = list.children.length;
      list.append(...found.slice(shown, shown + PAGE).map(([, entry]) => result(entry, words)));
      more.hidden = list.children.length === found.length;
    };
    list.replaceChildren();
    more.onclick();
    const count = found.length === 1 ? "1 result" : `${found.length || "No"} results`;
    status.textContent = words.length ? `${count} for “${query}”` : "";
  }

  // So that Back returns to the same results.
  const remember = () => history.replaceState(null, "", `?${new URLSearchParams({ q: form.q.value })}`);

  form.q.value = new URLSearchParams(location.search).get("q") ?? "";
  form.addEventListener("input", search);
  list.addEventListener("click", remember);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    remember();
    search();
  });
  if (!form.q.value) form.q.focus();
  search();
})();
