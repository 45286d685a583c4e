/** Works each answer out once. Make one for each file, so that it goes with the file. */
export function rememberedByText<Answer extends object | string | number | null>(
  answer: (text: string) => Answer,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    const found = answer(text);
    answers.set(text, found);
    return found;
  };
}
