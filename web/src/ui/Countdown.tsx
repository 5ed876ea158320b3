import "./countdown.css";
import { useSecondsUntil } from "../net/clock";
import { Icon } from "./Icon";

const HOUR = 3600;

export const minutes = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function Countdown({ until }: { until: number }) {
  const left = useSecondsUntil(until) ?? 0;
  if (left > HOUR) return null; // a game over days hurries nobody
  return (
    <span class="countdown" role="timer">
      <Icon name="hourglass" />
      {minutes(left)}
    </span>
  );
}
