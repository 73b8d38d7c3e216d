import { expose } from "comlink";
import { playBatch } from "../../lab/batch";

expose(playBatch);
