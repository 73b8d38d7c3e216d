import { expose } from "comlink";
import { playBatch } from "../../lab/batch";
import { recordOfRun } from "../../lab/record";

const duties = { playBatch, recordOfRun };
export type Duties = typeof duties;

expose(duties);
