import { Flag } from "../../../board/Flag";
import { flagOf, useView } from "./shown";

export function SideFlag({ side }: { side: string | undefined }) {
  const view = useView();
  return side !== undefined && <Flag flag={flagOf(view, side)} />;
}
