import { useEffect, useState } from "react";
import { messageOf } from "../../common/errors";
import { notify } from "../../store";

export interface Inquiry<Answer> {
  answer?: Answer;
  problem?: string;
  retry: () => void;
}

/** The latest answer to a question, which is asked again whenever it changes. */
export function useInquiry<Answer>(question: () => Promise<Answer> | undefined): Inquiry<Answer> {
  const [outcome, setOutcome] = useState<Omit<Inquiry<Answer>, "retry">>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let current = true;
    Promise.resolve(question()).then(
      (answer) => current && setOutcome({ answer }),
      (error: unknown) => current && setOutcome({ problem: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [question, tries]);
  return { ...outcome, retry: () => setTries(tries + 1) };
}

/** For an answer that a screen can do without, so that a failure is only a notice. */
export function useAnswer<Answer>(question: () => Promise<Answer> | undefined): Answer | undefined {
  const { answer, problem } = useInquiry(question);
  useEffect(() => {
    if (problem !== undefined) notify(problem);
  }, [problem]);
  return answer;
}
