import { useEffect, useState } from "react";
import { inBackground } from "../../store";

/** The latest answer to a question, which is asked again whenever it changes. */
export function useAnswer<Answer>(question: () => Promise<Answer> | undefined): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let current = true;
    inBackground(
      Promise.resolve(question()).then((given) => {
        if (current) setAnswer(given);
      }),
    );
    return () => {
      current = false;
    };
  }, [question]);
  return answer;
}
