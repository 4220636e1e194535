// A day's moderation queue, from the validation texts in queue-scores.js.
"use strict";

(() => {
  const say = document.documentElement.lang.startsWith("zh")
    ? {
        share: "辱骂帖的占比",
        threshold: "校正后概率的阈值",
        caught: "查出",
        alarms: "误报",
        missed: "漏报",
        queue: "审核队列（虚线处为 200 条）",
        passed: "放行的辱骂帖",
        picture: "每个图形代表五条帖子：队列中查出的和误报的，以及漏报的",
        fits: (n) => `每天 5,000 条帖子，有 ${n} 条待审，读得完。`,
        spills: (n) => `每天 5,000 条帖子，有 ${n} 条待审，读不完。`,
        scale: "每个图形代表五条帖子。",
      }
    : {
        share: "Share of posts that are abusive",
        threshold: "Threshold on the corrected probability",
        caught: "caught",
        alarms: "false alarms",
        missed: "missed",
        queue: "The queue (the dashes mark 200 posts)",
        passed: "Abuse that is let through",
        picture: "A mark for every five posts: catches and false alarms in the queue, and misses",
        fits: (n) => `Of 5,000 posts a day, ${n} are flagged. We can read them all.`,
        spills: (n) => `Of 5,000 posts a day, ${n} are flagged. That is more than our 200.`,
        scale: "Each mark is five posts.",
      };
  const PER_DAY = 5000, CAN_READ = 200, PER_MARK = 5, ACROSS = 20, STEP = 18;

  function day(share, threshold) {
    // The posterior odds are the prior odds times the likelihood ratio.
    const needed = threshold / (1 - threshold) / (share / (1 - share));
    const flagged = (ratios) => ratios.filter((ratio) => ratio >= needed).length / ratios.length;
    const caught = PER_DAY * share * flagged(nbtextQueue.abusive);
    const alarms = PER_DAY * (1 - share) * flagged(nbtextQueue.fine);
    return { caught, alarms, missed: PER_DAY * share - caught };
  }

  const triangle = (name, x, y) => `<path class="${name}" d="M${x} ${y - 6}l7 12h-14z"/>`;
  const shapes = {
    caught: (x, y) => triangle("abusive", x, y),
    alarms: (x, y) => `<circle class="fine" cx="${x}" cy="${y}" r="6"/>`,
    missed: (x, y) => triangle("missed", x, y),
  };

  // Rows of marks under a title, and the height at which they end.
  function block(title, counts, top, fewestRows) {
    const kinds = Object.entries(counts).flatMap(([kind, n]) => Array(Math.round(n / PER_MARK)).fill(kind));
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
    const { caught, alarms, missed } = day(share, threshold);
    write("share", `${Math.round(100 * share)}%`);
    write("threshold", threshold.toFixed(2));
    Object.entries({ caught, alarms, missed }).forEach(([name, n]) => write(name, whole(n)));
    write("load", (Math.round(caught + alarms) > CAN_READ ? say.spills : say.fits)(whole(caught + alarms)));

    const [passed, middle] = block(say.passed, { missed }, 0, 1);
    const [queue, bottom] = block(say.queue, { caught, alarms }, middle, 3);
    const limit = middle + 24 + (STEP * CAN_READ) / PER_MARK / ACROSS;
    const picture = root.querySelector(".day");
    picture.setAttribute("viewBox", `0 0 ${STEP * ACROSS} ${bottom}`);
    picture.innerHTML = `${passed}${queue}<path class="best" d="M0 ${limit}h${STEP * ACROSS}"/>`;
  }

  root.addEventListener("input", draw);
  addEventListener("pageshow", draw); // Back restores the sliders after this script has run
  draw();
})();
