import { Pencil } from "lucide-react";
import { useMemo, useState } from "react";
import { count, figure } from "../../common/words";
import { differenceOf, intervalText, shareText, timeText, VERDICT_NAMES, type Findings } from "../../lab";
import { Button } from "../kit/Button";
import { Problem } from "../kit/fields";
import { run } from "./bench";
import { measuring, type Measured } from "./jobs";
import { MatchupForm } from "./MatchupForm";
import { questionOf, type Question } from "./plan";
import { Progress } from "./Progress";
import { useWork } from "./useWork";

const points = (share: number) => `${share < 0 ? "−" : "+"}${Math.abs(100 * share).toFixed(1)}`;

const ROWS: [string, (findings: Findings) => string][] = [
  ["Who fights", ({ sides }) => sides.map(({ name }) => name).join(" against ")],
  ["For the party", ({ verdict }) => VERDICT_NAMES[verdict]],
  ["The party wins", ({ wins: [won = 0], runs }) => shareText(won, runs)],
  ["At 95% confidence", ({ sides: [party] }) => (party ? intervalText(party.interval) : "")],
  ["Undecided", ({ undecided, runs }) => shareText(undecided, runs)],
  [
    "Typical length",
    ({ rounds, minutes }) => `${count(rounds.median, "round")}, ${timeText(minutes.median)}`,
  ],
  ["Nine in ten are over in", ({ rounds }) => count(rounds.p90, "round")],
  [
    "The party loses a ship",
    ({ sides: [party], runs }) => shareText(party?.suffered.shipsLost.battles ?? 0, runs),
  ],
  ["Runs", ({ runs, seed }) => `${figure(runs)}, seed ${seed}`],
];

function Difference({ before, after }: { before: Measured; after: Measured }) {
  const { pairs, gained, lost, change, interval } = differenceOf(before.results, after.results);
  const [low, high] = interval;
  const isClear = low > 0 || high < 0;
  return (
    <>
      <h3 className="title">
        {isClear
          ? `The variant is ${change > 0 ? "easier" : "harder"} for the party`
          : "No clear difference for the party"}
      </h3>
      <p>
        Its chance changes by <b>{points(change)} points</b> ({points(low)} to {points(high)} at 95%
        confidence). On the same {figure(pairs)} seeds it won {figure(gained)} that it hadn’t, and lost{" "}
        {figure(lost)} that it had won.
      </p>
      <table className="ledger">
        <thead>
          <tr>
            <th>Measure</th>
            <th>As it was</th>
            <th>The variant</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([name, valueIn]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{valueIn(before.findings)}</td>
              <td>{valueIn(after.findings)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function Compare({ question, measured }: { question: Question; measured?: Measured }) {
  const [variant, setVariant] = useState<Question>();
  const [editing, setEditing] = useState(true);
  const work = useWork(useMemo(() => variant && measuring(variant.trial), [variant]));
  if (editing || !variant) {
    return (
      <MatchupForm
        start={(variant ?? question).plan}
        isVariant
        onRun={(plan) => {
          setVariant(questionOf(plan));
          setEditing(false);
        }}
      />
    );
  }
  return (
    <section className="paper stack lab-tool" aria-label="Comparison">
      {measured && work.value && <Difference before={measured} after={work.value} />}
      <Problem>{work.problem}</Problem>
      <div className="row wrap">
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          Change the variant
        </Button>
        <Button onClick={() => run(variant.plan)}>Go on with the variant</Button>
        <Progress work={work} done={(work.value?.findings.runs ?? 0) / variant.trial.runs} />
      </div>
    </section>
  );
}
