// A day's moderation queue, from the test texts in queue-scores.js.
"use strict";

(() => {
  const say = document.documentElement.lang.startsWith("zh")
    ? {
        share: "辱骂帖的占比",
        threshold: "校正后概率的阈值",
        caught: "被标记的辱骂帖",
        alarms: "误报",
        missed: "漏报",
        queue: "队列，概率高的在前（虚线处为 200 条）",
        passed: "放行的辱骂帖",
        picture: "每个图形代表五条帖子：漏报的帖子，以及按概率从高到低排列的队列",
        fits: (n) => `每天 5,000 条帖子，有 ${n} 条待审，看得完。`,
        spills: (n, found) => `每天 5,000 条帖子，有 ${n} 条待审，看不完。前 200 条中有 ${found} 条辱骂帖。`,
        scale: "每个图形代表五条帖子。",
      }
    : {
        share: "Share of posts that are abusive",
        threshold: "Threshold on the corrected probability",
        caught: "flagged and abusive",
        alarms: "false alarms",
        missed: "missed",
        queue: "The queue, likeliest first (dashes at 200)",
        passed: "Abuse that is let through",
        picture: "A mark for every five posts: the misses, and the queue in order of probability",
        fits: (n) => `Of 5,000 posts a day, ${n} are flagged. We can read them all.`,
        spills: (n, found) =>
          `Of 5,000 posts a day, ${n} are flagged. That is more than our 200, of which ${found} are abusive.`,
        scale: "Each mark is five posts.",
      };
  const PER_DAY = 5000, CAN_READ = 200, PER_MARK = 5, ACROSS = 20, STEP = 18;

  const ranked = ["abusive", "fine"]
    .flatMap((kind) => nbtextQueue[kind].map((ratio) => ({ ratio, kind })))
    .sort((a, b) => b.ratio - a.ratio);

  // Going down the queue: the posts read so far, and the abusive ones among them.
  function steps(share, threshold) {
    // The posterior odds are the prior odds times the likelihood ratio.
    const needed = threshold / (1 - threshold) / (share / (1 - share));
    const seen = { abusive: 0, fine: 0 }, list = [{ read: 0, caught: 0 }];
    for (const { ratio, kind } of ranked) {
      if (ratio < needed) break;
      seen[kind] += 1;
      const caught = (PER_DAY * share * seen.abusive) / nbtextQueue.abusive.length;
      const alarms = (PER_DAY * (1 - share) * seen.fine) / nbtextQueue.fine.length;
      list.push({ read: caught + alarms, caught });
    }
    return list;
  }

  const caughtBy = (list, place) => (list.find((step) => step.read >= place) ?? list.at(-1)).caught;

  // A mark is abusive whenever the triangles so far have fallen behind the catches.
  function queueMarks(list, flagged) {
    let drawn = 0;
    return Array.from({ length: Math.round(flagged / PER_MARK) }, (_, i) => {
      if (drawn >= Math.round(caughtBy(list, PER_MARK * (i + 1)) / PER_MARK)) return "alarms";
      drawn += 1;
      return "caught";
    });
  }

  const triangle = (name, x, y) => `<path class="${name}" d="M${x} ${y - 6}l7 12h-14z"/>`;
  const shapes = {
    caught: (x, y) => triangle("abusive", x, y),
    alarms: (x, y) => `<circle class="fine" cx="${x}" cy="${y}" r="6"/>`,
    missed: (x, y) => triangle("missed", x, y),
  };

  // Rows of marks under a title, and the height at which they end.
  function block(title, kinds, top, fewestRows) {
    const marks = kinds.map((kind, i) =>
      shapes[kind](STEP * ((i % ACROSS) + 0.5), top + 24 + STEP * (Math.floor(i / ACROSS) + 0.5)),
    );
    const rows = Math.max(fewestRows, Math.ceil(kinds.length / ACROSS));
    return [`<text x="2" y="${top + 16}">${title}</text>${marks.join("")}`, top + 32 + STEP * rows];
  }

  const slider = (name, max, value) => `
    <label>${say[name]} <b data-shows="${name}"></b>
      <input type="range" name="${name}" min="0.01" max="${max}" step="0.01" value="${value}">
    </label>`;
  const key = (kind) => `<span class="key">
    <svg viewBox="-8 -8 16 16" aria-hidden="true">${shapes[kind](0, 0)}</svg>
    ${say[kind]} <b data-shows="${kind}"></b></span>`;
  const root = document.querySelector(".widget-queue");
  root.classList.add("widget");
  root.innerHTML = `
    ${slider("share", 0.1, 0.02)}${slider("threshold", 0.95, 0.1)}
    <p role="status"><span data-shows="load"></span><br>${Object.keys(shapes).map(key).join(" ")}</p>
    <svg class="day" role="img" aria-label="${say.picture}"></svg>
    <p class="note">${say.scale}</p>`;

  function draw() {
    const [share, threshold] = [...root.querySelectorAll("input")].map((i) => i.valueAsNumber);
    const write = (name, text) => (root.querySelector(`[data-shows=${name}]`).textContent = text);
    const whole = (n) => Math.round(n).toLocaleString("en");
    // Only the totals are rounded, so that the parts add up to them.
    const list = steps(share, threshold);
    const flagged = Math.round(list.at(-1).read), caught = Math.round(list.at(-1).caught);
    const alarms = flagged - caught, missed = Math.round(PER_DAY * share) - caught;
    write("share", `${Math.round(100 * share)}%`);
    write("threshold", threshold.toFixed(2));
    Object.entries({ caught, alarms, missed }).forEach(([name, n]) => write(name, whole(n)));
    write("load", (flagged > CAN_READ ? say.spills : say.fits)(whole(flagged), whole(caughtBy(list, CAN_READ))));

    const [passed, middle] = block(say.passed, Array(Math.round(missed / PER_MARK)).fill("missed"), 0, 1);
    const [queue, bottom] = block(say.queue, queueMarks(list, flagged), middle, 3);
    const limit = middle + 24 + (STEP * CAN_READ) / PER_MARK / ACROSS;
    const picture = root.querySelector(".day");
    picture.setAttribute("viewBox", `0 0 ${STEP * ACROSS} ${bottom}`);
    picture.innerHTML = `${passed}${queue}<path class="best" d="M0 ${limit}h${STEP * ACROSS}"/>`;
  }

  root.addEventListener("input", draw);
  addEventListener("pageshow", draw); // Back restores the sliders after this script has run
  draw();
})();
