import { create } from "zustand";
import type { Topic } from "../../content";

export const useReference = create<{ topic: Topic | null }>(() => ({ topic: null }));

export const openReference = (topic: Topic | null): void => useReference.setState({ topic });
