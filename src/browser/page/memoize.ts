/** A clock or a feed would fill the memory with texts that never come again. */
const MAX_ANSWERS = 20_000;

/** Keeps the answers of a pure function, as each scan asks nearly the same questions as the last. */
export function memoize<Answer>(ask: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.has(text)) return answers.get(text) as Answer;
    if (answers.size >= MAX_ANSWERS) answers.clear();
    const answer = ask(text);
    answers.set(text, answer);
    return answer;
  };
}
