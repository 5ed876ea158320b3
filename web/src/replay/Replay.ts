import { lazy } from "../ui/lazy";

export const Replay = lazy(async () => (await import("./ReplaySteps")).ReplaySteps);
