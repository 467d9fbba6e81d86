// A character's portrait, from the parts that generator/render/portraits.py would choose.
"use strict";

Plumton.characters.face = (kit, facts, isRound) => {
  const slug = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/['’]|\p{M}/gu, "").replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const known = {
    people: slug(facts.people),
    character_class: slug(facts.class),
    name: slug(facts.name.split(" ")[0]),
    gear: facts.gear.map(slug).join("-"),
    background: slug(facts.background),
  };
  const applies = ([tests]) => tests.every(([fact, phrases]) => phrases.some((each) => `-${known[fact]}-`.includes(each)));
  const options = Object.assign({}, ...kit.choices.filter(applies).map(([, each]) => each));
  if (!options["jaw-"]) return "";
  const who = slug(facts.name).slice(0, 40);
  const features = Object.entries(options).map(([key, each]) => key + new Plumton.characters.Roller(who, key).pick(each));

  const colours = Object.assign({}, kit.colours, ...features.map((each) => kit.tones[each]));
  const groups = features.flatMap((each) => kit.parts[each] ?? []);
  const shown = kit.layers.filter((layer) => !groups.some(([, hides]) => hides.includes(layer)));
  const paths = shown.flatMap((layer) => groups.filter((group) => group[0] === layer).map((group) => group[2]));
  const [start, end] = kit.frames[Number(isRound)];
  return start + paths.join("").replace(/#[0-9a-f]{6}/g, (each) => colours[each] ?? each) + end;
};
