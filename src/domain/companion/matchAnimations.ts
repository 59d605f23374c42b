import type { Animation } from '../sprite/Sheet';
import { POSES, type Pose } from './mood';

/** The names of animations that the user has chosen for poses. */
export type Assigned = Readonly<Partial<Record<Pose, string>>>;
export type Matches = Partial<Record<Pose, Animation>>;

/** The words that suit each pose, the best first. Each also counts with an ending such as -ing. */
const WORDS: Readonly<Record<Pose, string>> = {
  idle: 'idle stand breathe default',
  typing: 'type run sprint walk move fly swim',
  saved: 'save nod yes bow',
  worried: 'worried worry scare panic sad hurt hit damage',
  waiting: 'wait think look sit',
  cheering: 'cheer win victory celebrate happy dance jump',
  fallen: 'fallen die dying death dead faint ko lose defeat fall',
  asleep: 'asleep sleep nap rest',
  relieved: 'relieve relief sigh',
  petted: 'pet love purr happy',
};

/** The animation for each pose that has one: the assigned one, or else the best by its name. */
export function matchAnimations(animations: readonly Animation[], assigned: Assigned): Matches {
  const all = animations
    .map((animation) => ({ animation, words: wordsOf(animation.name) }))
    .sort((a, b) => complexityOf(a.words) - complexityOf(b.words));
  // What all names share is the character's, as in "pet idle" and "pet run", unless it is all they say.
  const isShared = (word: string): boolean => all.every(({ words }) => words.includes(word));
  const shared = all[0]?.words.filter(isShared) ?? [];
  const own = all.map((each) => ({
    ...each,
    words: each.words.filter((word) => !shared.includes(word)),
  }));
  const byOwnWords = matchByWords(own);
  const matches = Object.keys(byOwnWords).length > 0 ? byOwnWords : matchByWords(all);
  for (const pose of POSES) {
    const chosen = animations.find(({ name }) => name === assigned[pose]);
    if (chosen) matches[pose] = chosen;
  }
  return matches;
}

function matchByWords(named: readonly { animation: Animation; words: string[] }[]): Matches {
  const byWord = (word: string): Animation | undefined => {
    const forms = new RegExp(`^(${word}s?|${word.replace(/e$/, '')}${word.at(-1)}?(ing|ed))$`);
    return named.find(({ words }) => words.some((each) => forms.test(each)))?.animation;
  };
  const matches: Matches = {};
  for (const pose of POSES) {
    const match = WORDS[pose].split(' ').map(byWord).find(Boolean);
    if (match) matches[pose] = match;
  }
  return matches;
}

/** Of "heroRun_left2": hero, run, left. */
function wordsOf(name: string): string[] {
  const spaced = name.replace(/([a-z])(?=[A-Z])/g, '$1 ');
  return spaced.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** "run" is better than "run right", which is better than "run up" or "run attack". */
function complexityOf(words: readonly string[]): number {
  return words.length - (words.some((word) => /^(right|side|east)$/.test(word)) ? 0.5 : 0);
}
