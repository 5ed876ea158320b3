import type {
  Ack,
  ChatLine,
  ClientMessage,
  ClueRuling,
  Hello,
  Refused,
  ServerMessage,
  View,
  Watch,
  Welcome,
} from "../protocol";
import { randomId } from "../state/identity";
import { Store } from "../state/store";
import { request, type RequestFailed } from "./api";
import { setServerTime } from "./clock";
import { Line } from "./line";
import { patched } from "./patch";
import { shardOf } from "./shard";
import { reloadIfOutdated } from "./upgrade";

type WithoutId<T> = T extends { id: string } ? Omit<T, "id"> : never;
export type Command = WithoutId<ClientMessage>;
export type Answer = Ack | Refused | ClueRuling;

export interface ConnectionState {
  link: "opening" | "open" | "lost" | "ended";
  overdue?: boolean; // a command has gone unanswered for long enough to notice
  welcome?: Welcome;
  view?: View;
  chat?: ChatLine[];
  refusal?: Refused; // the latest that answered no command: once the link has ended, the reason
}

const NOTICEABLE_MS = 800;

/** One person's, or one display's, conversation with a room. */
export class Connection extends Store<ConnectionState> {
  private greeting: Hello | Watch | null = null;
  private answersOverHttp = false;
  private unanswered = new Map<string, [ClientMessage, (answer: Answer) => void]>();
  private line: Line = new Line({
    opened: () => {
      this.answersOverHttp = false;
      if (this.greeting) this.line.send(this.greeting);
    },
    heard: (message) => this.hear(message),
    lost: (final, neverOpened) => {
      this.update({ link: final ? "ended" : "lost" });
      if (neverOpened) void this.askWhy();
    },
  });

  constructor() {
    super({ link: "opening" });
  }

  open(greeting: Hello | Watch) {
    this.greeting = greeting;
    // What an earlier visit left unanswered is void. What waits for the first welcome still stands.
    if (this.value.welcome) this.unanswered.clear();
    this.set({ link: "opening" });
    const shard = greeting.type === "hello" ? `&shard=${shardOf(greeting.room)}` : "";
    this.line.path = `socket?patches=1${shard}`;
    this.line.open();
  }

  /** A command keeps its id until it is answered, so that sending it again applies it once. */
  request(command: Command): Promise<Answer> {
    const message = { ...command, id: randomId(8) };
    return new Promise((resolve) => {
      this.unanswered.set(message.id, [message, resolve]);
      if (this.value.link === "open") this.line.send(message);
      setTimeout(() => {
        if (this.unanswered.has(message.id)) this.update({ overdue: true });
      }, NOTICEABLE_MS);
    });
  }

  reportHidden(hidden: boolean) {
    if (this.value.link === "open") this.line.send({ type: "ping", hidden });
  }

  private hear(message: ServerMessage) {
    switch (message.type) {
      case "welcome":
        this.settleIn(message);
        break;
      case "view":
        this.update({ view: message });
        break;
      case "chat":
        this.update({ chat: message.lines });
        break;
      case "patch":
        this.update(
          message.of === "view"
            ? { view: patched(this.value.view, message) }
            : { chat: patched({ lines: this.value.chat }, message).lines },
        );
        break;
      case "pong":
        setServerTime(message.now);
        break;
      default:
        if (message.id !== null) {
          this.unanswered.get(message.id)?.[1](message);
          this.unanswered.delete(message.id);
          // Drawing again puts back a switch that was flipped in vain.
          if (message.type === "refused" || this.value.overdue) this.update({ overdue: false });
        } else if (message.type === "refused") this.update({ refusal: message });
    }
  }

  private settleIn(welcome: Welcome) {
    reloadIfOutdated(welcome.build);
    setServerTime(welcome.now);
    // From now on the token is enough, and the pass is spent.
    if (this.greeting?.type === "hello") {
      this.greeting = { ...this.greeting, name: null, pass_code: null, link: null };
    }
    this.update({ link: "open", welcome, refusal: undefined });
    for (const [message] of this.unanswered.values()) this.line.send(message);
  }

  /** A server that answers both before and after a socket fails is behind a faulty proxy. */
  private async askWhy() {
    const code = await request<undefined>("POST", "socket").catch(
      (error: unknown) => (error as RequestFailed).code,
    );
    const before = this.answersOverHttp;
    this.answersOverHttp = code === "no_websocket" || code === "wrong_origin";
    if (!(code && before && this.answersOverHttp) || this.value.link !== "lost") return;
    if (this.value.refusal?.code === code) return;
    this.update({ refusal: { type: "refused", id: null, code, params: {} } });
    await fetch("socket").catch(() => null); // which puts it in the server's log
  }

  private update(changes: Partial<ConnectionState>) {
    this.set({ ...this.value, ...changes });
  }
}
