import type { ClientMessage, ServerMessage } from "../protocol";
import { link } from "../route";

const FINAL_CLOSE = 4000;
const PING_MS = 20_000;
const PATIENCE_MS = 8_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8_000;
const AT_THE_DOOR = 4; // failures, for a try every few seconds

interface Listener {
  opened(): void;
  heard(message: ServerMessage): void;
  lost(final: boolean, neverOpened: boolean): void;
}

/** A socket that notices when it has died, and mends itself until the server says not to. */
export class Line {
  private socket: WebSocket | null = null;
  private failures = 0;
  private ended = true;
  private expecting = false;
  private opened = false;
  private timer = 0; // one at a time: the next ping, the wait for an answer, or the next try

  path = "socket";

  constructor(private listener: Listener) {
    addEventListener("online", () => this.check());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.check();
    });
  }

  open() {
    this.ended = this.opened = false;
    const socket = new WebSocket(link(this.path).replace(/^http/, "ws"));
    this.socket = socket;
    this.after(PATIENCE_MS, () => this.drop(false));
    socket.onopen = () => {
      this.opened = true;
      this.listener.opened();
    };
    socket.onclose = (event) => this.drop(event.code === FINAL_CLOSE);
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as ServerMessage;
      if (message.type === "view") this.failures = 0;
      if (message.type === "refused" && message.code === "waiting") this.failures = AT_THE_DOOR;
      this.after(PING_MS, () => this.check());
      this.listener.heard(message);
    };
  }

  send(message: ClientMessage) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.expectAnswer();
  }

  /** Everything that we send is answered. Tapping on at a dead line must not put off noticing. */
  private expectAnswer() {
    if (this.expecting) return;
    this.after(PATIENCE_MS, () => this.drop(false));
    this.expecting = true;
  }

  private check() {
    if (this.socket) this.send({ type: "ping" });
    else if (!this.ended) this.open();
  }

  private drop(final: boolean) {
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    this.ended = final;
    // The jitter keeps a restarted server from meeting everyone at the same instant.
    const wait = Math.min(FIRST_RETRY_MS * 1.6 ** this.failures++, LONGEST_RETRY_MS);
    this.after(wait * (0.5 + Math.random()), () => this.check());
    this.listener.lost(final, !this.opened);
  }

  private after(ms: number, action: () => void) {
    clearTimeout(this.timer);
    this.expecting = false;
    this.timer = setTimeout(action, ms);
  }
}
