/** Works each answer out once, and keeps it for as long as its subject lives. The subject must never change. */
export function remembered<Subject extends object, Answer>(
  workOut: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, Answer>();
  return (subject) => {
    const answer = answers.get(subject) ?? workOut(subject);
    answers.set(subject, answer);
    return answer;
  };
}
