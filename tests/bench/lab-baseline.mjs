// The lab's simulation in plain JavaScript, written the direct way: what the benchmark times the app against.
// It does the same work as the final verdict: shuffle, count six statistics, learn two scores, choose a bet, measure it.

const sorted = (cards) => Array.from({ length: cards }, (_, card) => card);
const roll = (sides) => Math.floor(Math.random() * sides);
const table = (cards) => Array.from({ length: cards }, () => Array.from({ length: cards }, () => 0));
const cut = (deck, depth) => deck.slice(depth).concat(deck.slice(0, depth));

function reversePackets(deck, ends) {
  const out = [];
  for (let packet = ends.length - 1; packet >= 0; packet--) {
    for (let at = packet > 0 ? ends[packet - 1] : 0; at < ends[packet]; at++) out.push(deck[at]);
  }
  return out;
}

const MOVES = {
  riffle(deck, neatness) {
    const fromTop = [];
    let depth = 0;
    for (let at = 0, top = Math.random() < 0.5; at < deck.length; at++) {
      if (at > 0 && Math.random() * 100 < neatness) top = !top;
      fromTop.push(top);
      if (top) depth++;
    }
    const out = [];
    for (let at = 0, top = 0, bottom = depth; at < deck.length; at++) out.push(deck[fromTop[at] ? top++ : bottom++]);
    return out;
  },
  overhand(deck, packet) {
    const ends = [];
    for (let at = 1; at < deck.length; at++) if (Math.random() * packet < 1) ends.push(at);
    ends.push(deck.length);
    return reversePackets(deck, ends);
  },
  box(deck, packets) {
    const ends = Array.from({ length: packets }, () => 0);
    for (let at = 0; at < deck.length; at++) ends[roll(packets)]++;
    for (let packet = 1; packet < packets; packet++) ends[packet] += ends[packet - 1];
    return reversePackets(deck, ends);
  },
  cutMiddle(deck) {
    let depth = 0;
    for (let at = 0; at < deck.length; at++) if (Math.random() < 0.5) depth++;
    return cut(deck, depth);
  },
};

/** Rising sequences, descents, neighbours, valleys, correlation and the commonest gap. `scratch` is used again. */
function statistics(deck, { places, gaps }) {
  const cards = deck.length;
  let [rising, descents, neighbours, valleys, squares, commonest] = [1, 0, 0, 0, 0, 0];
  gaps.fill(0);
  for (let at = 0; at < cards; at++) {
    places[deck[at]] = at;
    squares += (deck[at] - at) * (deck[at] - at);
    if (at === 0) continue;
    const step = deck[at] - deck[at - 1];
    if (step < 0) descents++;
    if (Math.abs(step) === 1) neighbours++;
    if (step < 0 && at + 1 < cards && deck[at] < deck[at + 1]) valleys++;
    commonest = Math.max(commonest, ++gaps[(step + cards) % cards]);
  }
  for (let card = 1; card < cards; card++) if (places[card] < places[card - 1]) rising++;
  return [rising, descents, neighbours, valleys, 1 - (6 * squares) / (cards * (cards * cards - 1)), commonest];
}

/** The threshold that best parts two lists of scores, and by how many decks. */
function bestLine(shuffled, random) {
  const [ours, theirs] = [shuffled, random].map((scores) => Float64Array.from(scores).sort());
  let best = { lead: 0, low: false, threshold: Infinity };
  for (let a = 0, b = 0; a < ours.length && b < theirs.length;) {
    const threshold = Math.min(ours[a], theirs[b]);
    while (ours[a] === threshold) a++;
    while (theirs[b] === threshold) b++;
    if (Math.abs(a - b) > best.lead) best = { lead: Math.abs(a - b), low: a > b, threshold };
  }
  return best;
}

/** The best bet's edge, and the statistics' sums, for a routine given as a list of [move, setting]. */
export function labSimulation(cards, routine, decks) {
  const [start, random] = [sorted(cards), sorted(cards)];
  const scratch = { places: sorted(cards), gaps: sorted(cards) };
  const [landings, places, pairs] = [table(cards), table(cards), table(cards)];
  const totals = [0, 1].map(() => Array.from({ length: 6 }, () => ({ sum: 0, squares: 0 })));
  const sample = (deck, sums) => {
    const counts = statistics(deck, scratch);
    for (let at = 0; at < 6; at++) {
      sums[at].sum += counts[at];
      sums[at].squares += counts[at] * counts[at];
    }
    return { deck, counts };
  };
  const shuffle = () => {
    let deck = start;
    for (const [move, setting] of routine) deck = MOVES[move](deck, setting);
    for (let at = 0; at < cards; at++) landings[at][deck[at]]++;
    return sample(deck, totals[0]);
  };
  const drawRandom = () => {
    for (let last = 1; last < cards; last++) {
      const other = roll(last + 1);
      const card = random[last];
      random[last] = random[other];
      random[other] = card;
    }
    return sample(random, totals[1]);
  };
  const score = ({ deck, counts }, which) => {
    if (which < 6) return counts[which];
    let sum = 0;
    if (which === 6) for (let at = 0; at < cards; at++) sum += places[at][deck[at]];
    else for (let at = 1; at < cards; at++) sum += pairs[deck[at - 1]][deck[at]];
    return sum;
  };

  for (let dealt = 0; dealt < decks / 4; dealt++) {
    const { deck } = shuffle();
    for (let at = 0; at < cards; at++) places[at][deck[at]]++;
    for (let at = 1; at < cards; at++) pairs[deck[at - 1]][deck[at]]++;
  }
  for (const counts of [places, pairs]) counts.forEach((row, at) => (counts[at] = row.map(Math.log1p)));

  const scores = Array.from({ length: 8 }, () => [[], []]);
  for (let dealt = 0; dealt < decks / 4; dealt++) {
    const [ours, theirs] = [shuffle(), drawRandom()];
    for (let which = 0; which < 8; which++) {
      scores[which][0].push(score(ours, which));
      scores[which][1].push(score(theirs, which));
    }
  }
  const lines = scores.map(([ours, theirs], which) => ({ which, ...bestLine(ours, theirs) }));
  const { which, low, threshold } = lines.reduce((best, line) => (line.lead > best.lead ? line : best));

  let lead = 0;
  for (let dealt = 0; dealt < decks / 2; dealt++) {
    if (score(shuffle(), which) <= threshold === low) lead++;
    if (score(drawRandom(), which) <= threshold === low) lead--;
  }
  return { edge: lead / (decks / 2), means: totals[0].map(({ sum }) => sum / decks) };
}
