import { FLAG_TRIM, sideOf } from "./art/sides";

export function Flag({ flag }: { flag: number }) {
  const { cut, colour, charge } = sideOf(flag);
  return (
    <svg
      className="flag"
      viewBox="-1 -8 24 16"
      width="21"
      height="14"
      style={{ flex: "none" }}
      aria-hidden="true"
    >
      <path d={cut} fill={colour} stroke={FLAG_TRIM} strokeLinejoin="round" />
      <path d={charge} fill={FLAG_TRIM} />
    </svg>
  );
}
