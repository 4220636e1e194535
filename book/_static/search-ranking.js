// Rank the sections that book/_ext/search.py lists, each by its best passage.
"use strict";

function nbtextRank({ root, sections }, terms) {
  const { fold } = nbtextTerms;
  const sought = terms.filter((term) => term.word && !term.idle);
  if (!sought.length) return [];
  const inOrder = (some, between) => some.map((term) => term.pattern).join(between);
  const gap = "[^\\p{L}\\p{N}]{0,2}";
  const phrase = inOrder(sought, `${gap}(?:(?:of|the|an?|and|to|的)${gap})?`);
  const [asPhrase, asTyped] = [phrase, inOrder(terms, gap)].map((source) => new RegExp(source, "u"));
  const each = sought.map((term) => new RegExp(term.pattern, "u"));
  const held = (text) => each.map((term) => term.test(text));
  const passages = sections.flatMap((section) => section.passages);
  const holds = new Map(passages.map((passage) => [passage, held(passage.folded)]));

  // The glossary says where each name is taught, in either language. These are the names that
  // the query spells out, or spells half of, and they count as their section's heading does.
  const any = new RegExp(inOrder(sought, "|"), "gu");
  const names = passages
    .flatMap(({ names = [], link }) => names.map(fold).map((name) => ({ name, link, rest: name.replace(any, "") })))
    .filter(({ name, rest }) => 2 * rest.length <= name.length);
  function namesOf({ page, id, heading, title }) {
    const address = `${page.split("/").at(-1)}.html${heading === title ? "" : `#${id}`}`;
    return names.filter(({ link }) => link === address);
  }
  const heldBy = (some, heading = "") => held([heading, ...some.map(({ name }) => name)].join("\n"));
  const topics = new Map(sections.map((section) => [section, heldBy(namesOf(section), fold(section.heading))]));

  // A term weighs more the fewer passages hold it, and twice as much if some section is about it.
  const weights = each.map((_, i) => {
    const rarity = Math.log(1 + passages.length / (5 + passages.filter((passage) => holds.get(passage)[i]).length));
    return sections.some((section) => topics.get(section)[i]) ? 2 * rarity : rarity;
  });
  const total = weights.reduce((a, b) => a + b);
  const share = (found) => weights.reduce((sum, weight, i) => sum + weight * found(i), 0) / total;

  function rank(section) {
    const [heading, title] = [section.heading, section.title].map(fold);
    const [inHeading, inTitle] = [topics.get(section), held(`${title} ${section.page}`)];
    const inSection = each.map((_, i) => section.passages.some((passage) => holds.get(passage)[i]));
    const around = (i) => (inHeading[i] ? 0.9 : inTitle[i] ? 0.8 : inSection[i] ? 0.6 : 0);
    const inName = heldBy(namesOf(section).filter(({ rest }) => !/\p{L}/u.test(rest)));
    const taught = share((i) => inName[i]);

    // The phrase itself beats its words apart, and a definition in bold beats a mention.
    const scores = section.passages.map((passage) => {
      const own = holds.get(passage);
      if (!own.includes(true)) return 0;
      const near = share((i) => (own[i] ? 1 : around(i)));
      const together = asPhrase.test(passage.folded) ? 25 + 25 * asPhrase.test(fold(passage.terms)) : 0;
      return (100 * near ** 2 + together) * (passage.code ? 0.6 : 1);
    });
    const best = Math.max(0, ...scores);
    const passage = section.passages[scores.indexOf(best)];
    const covered = share((i) => around(i) > 0);
    if (!best && !inHeading.includes(true)) return [];

    const headed = asPhrase.test(heading) || !inName.includes(false);
    const asked = terms.length > sought.length && asTyped.test(heading);
    const aside = /^(further reading|next|延伸阅读|下一章)$/.test(heading) && !headed;
    const mentions = Math.min(5, scores.filter((score) => score > 0.7 * best).length);
    const about = 30 * share((i) => inHeading[i]) + 20 * share((i) => inTitle[i]) + 15 * /^\d/.test(title);
    return {
      section,
      covered,
      text: passage?.text ?? "",
      address: new URL(`${section.page}.html#${!best || (headed && best < 125) ? section.id : passage.id}`, root),
      named: taught >= 0.4,
      score: (Math.max(best, headed ? 135 : 0) + (about + 3 * mentions) * covered + 40 * taught + 40 * asked) * (aside ? 0.8 : 1),
      marks: asPhrase.test(passage?.folded ?? "") ? new RegExp(phrase, "gu") : any,
    };
  }

  // A passage that lacks much of what the best one has is left out.
  const results = sections.flatMap(rank);
  const most = Math.max(...results.map((result) => result.covered));
  return results.filter((result) => result.named || result.covered >= 0.7 * most).sort((a, b) => b.score - a.score);
}
