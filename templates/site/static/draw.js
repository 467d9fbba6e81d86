// Deals characters from the pool. None comes twice until its pile has run out.
"use strict";

(() => {
  const form = document.querySelector("[data-draw]");
  const place = document.querySelector("[data-drawn]");
  const status = form.querySelector("output");
  const piles = {};
  let shown;

  function offerMethods() {
    const options = form.querySelector(`template[data-rules="${CSS.escape(form.elements.rules.value)}"]`);
    form.elements.method.innerHTML = options.innerHTML;
  }

  async function draw(code) {
    const [rules, method] = [form.elements.rules.value, form.elements.method.value];
    let pool;
    try {
      pool = (await Plumton.load(`characters-${rules}`)).methods[method];
    } catch {
      place.textContent = "The characters did not load. Check your connection, and draw again.";
      return;
    }
    if (rules !== form.elements.rules.value || method !== form.elements.method.value) return;
    const key = `${rules} ${method}`;
    if (!piles[key]?.length) piles[key] = pool.filter((each) => each !== shown || pool.length === 1);
    shown = pool.find((each) => each.code === code) ?? Plumton.pick(piles[key]);
    piles[key] = piles[key].filter((each) => each !== shown);
    place.innerHTML = shown.card;
    status.textContent = `Drew ${shown.name}`;
    const hash = `#${new URLSearchParams({ rules, method, code: shown.code })}`;
    form.querySelector("[data-sheet]").hash = hash;
    history.replaceState(null, "", hash);
  }

  function choose(select, value) {
    if ([...select.options].some((option) => option.value === value)) select.value = value;
  }

  const wanted = new URLSearchParams(location.hash.slice(1));
  choose(form.elements.rules, wanted.get("rules"));
  offerMethods();
  choose(form.elements.method, wanted.get("method"));
  form.elements.rules.addEventListener("change", offerMethods);
  form.addEventListener("change", () => draw());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    draw();
  });
  draw(wanted.get("code"));
})();
