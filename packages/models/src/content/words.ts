/** A fixed locale keeps replicas alike. Scripts that use no spaces are split by dictionary in any locale. */
const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** Digits and small Latin, Greek or Cyrillic letters between spaces, with at most one stop behind them. */
const PLAIN_WORD = /(?<=^| )([0-9a-zß-öø-žά-ώа-џ]+)[.,:;!?]?(?= |$)/;

/** The segmenter takes microseconds for each word, and no word spans a space. So it gets only what is in doubt. */
export function wordsOf(text: string): string[] {
  const words: string[] = [];
  text.split(PLAIN_WORD).forEach((piece, place) => {
    if (place % 2 === 1) words.push(piece);
    else if (piece !== "" && piece !== " ") {
      for (const { segment, isWordLike } of segmenter.segment(piece)) if (isWordLike) words.push(segment);
    }
  });
  return words;
}
