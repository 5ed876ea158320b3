// Generated from src/watchword/protocol by scripts/build. Do not edit.

export type Action =
  | "rename"
  | "leave"
  | "carry_seat"
  | "keep_seat"
  | "sign_out"
  | "claim_seat"
  | "answer_claim"
  | "say"
  | "take_seat"
  | "assign_seat"
  | "shuffle"
  | "add_computer"
  | "fill_seats"
  | "answer_knock"
  | "remove"
  | "rename_person"
  | "mute"
  | "pass_host"
  | "configure"
  | "set_words"
  | "reset_tally"
  | "split"
  | "gather"
  | "move_to_group"
  | "start_groups"
  | "delete_room"
  | "start"
  | "open_lobby"
  | "abandon"
  | "revoke_seat"
  | "swap_word"
  | "give_clue"
  | "check_clue"
  | "ask_rival"
  | "answer_rival"
  | "note_meant"
  | "retire"
  | "mark"
  | "guess"
  | "end_turn"
  | "cover"
  | "skip_cover"
  | "challenge"
  | "answer_challenge"
  | "vote"
  | "own_up"
  | "turn_hourglass"
  | "pause"
  | "hurry";

export type Box =
  | "classic"
  | "pictures"
  | "duet";

export type DropReason =
  | "repeat"
  | "too_long"
  | "header"
  | "total"
  | "not_a_word";

export type EntryKind =
  | "clue"
  | "guess"
  | "end_turn"
  | "cover"
  | "skip_cover"
  | "retire"
  | "time_out"
  | "penalty"
  | "own_up"
  | "challenge"
  | "concede"
  | "dispute"
  | "clue_falls"
  | "clue_stands"
  | "swap"
  | "seat"
  | "host";

export type Identity =
  | "red"
  | "blue"
  | "agent"
  | "bystander"
  | "assassin";

export type ListProblem =
  | "too_large"
  | "too_many_words"
  | "not_a_list"
  | "empty"
  | "encoding"
  | "source_code"
  | "languages"
  | "several_lists"
  | "no_such_column";

export type Mode =
  | "classic"
  | "three"
  | "coop"
  | "duet";

export type Obstacle =
  | "game_over"
  | "clue_first"
  | "guessing_now"
  | "cover_first"
  | "no_more_clues"
  | "not_your_turn"
  | "side_needed"
  | "bad_number"
  | "not_on_board"
  | "already_covered"
  | "guess_first"
  | "wrong_cover"
  | "cover_required"
  | "already_tried"
  | "nothing_to_find"
  | "no_penalty"
  | "not_timed"
  | "no_retiring";

export type Phase =
  | "clue"
  | "guess"
  | "cover"
  | "sudden_death"
  | "over";

export type Reason =
  | "agents"
  | "assassin"
  | "sudden_death"
  | "mistakes";

export type RefusalCode =
  | "no_such_room"
  | "name_needed"
  | "room_locked"
  | "room_full"
  | "waiting"
  | "removed"
  | "moved"
  | "left"
  | "room_deleted"
  | "pass_spent"
  | "link_replaced"
  | "pass_for_phone"
  | "owners_browser"
  | "host_only"
  | "owner_only"
  | "in_main_room"
  | "muted"
  | "not_now"
  | "wrong_seat"
  | "keep_quiet"
  | "meanings_in_play"
  | "seen_key"
  | "no_such_person"
  | "no_such_seat"
  | "seat_taken"
  | "seat_by_host"
  | "teams_locked"
  | "cannot_host"
  | "chat_off"
  | "too_few_people"
  | "seats_missing"
  | "games_at_tables"
  | "game_in_progress"
  | "no_game"
  | "no_such_pack"
  | "too_few_words"
  | "no_more_swaps"
  | "no_spare_words"
  | "mission_closed"
  | "daily_board"
  | "no_such_day"
  | "no_computer"
  | "stale"
  | "game_too_long"
  | "challenge_pending"
  | "clue_illegal"
  | "clue_doubtful"
  | "clue_refused"
  | "clue_word_needed"
  | "computer_cannot_hear"
  | "blank_text"
  | "text_too_long"
  | "malformed"
  | "message_too_large"
  | "too_fast"
  | "too_many_rooms"
  | "stored_too_much"
  | "password_needed"
  | "wrong_password"
  | "too_many_wrong_passwords"
  | "too_many_connections"
  | "too_many_wrong_codes"
  | "wrong_origin"
  | "no_websocket"
  | "push_refused"
  | "no_such_game"
  | "room_unreadable"
  | "store_unavailable"
  | "server_fault";

export type RulingCode =
  | "no_word"
  | "several_words"
  | "foreign_word"
  | "meaning"
  | "unknown_word"
  | "visible_word"
  | "word_form"
  | "contains_word"
  | "compound_part"
  | "abbreviation";

export type Seat =
  | "red_spymaster"
  | "red_operative"
  | "blue_spymaster"
  | "blue_operative"
  | "both_operative"
  | "side_a"
  | "side_b"
  | "table"
  | "spectator"
  | "undecided";

export type Side =
  | "red"
  | "blue"
  | "a"
  | "b";

export type Style =
  | "careful"
  | "normal"
  | "bold"
  | "casual"
  | "novice";

export type Verdict =
  | "legal"
  | "doubtful"
  | "illegal";

export type Way =
  | "give"
  | "insist"
  | "ask"
  | "overrule"
  | "refused"
  | "never";

export type ClientMessage =
  | Hello
  | Watch
  | Ping
  | CheckClueCommand
  | DeleteRoomCommand
  | KeepSeatCommand
  | SignOutCommand
  | SplitCommand
  | RenameCommand
  | LeaveCommand
  | CarrySeatCommand
  | ClaimSeatCommand
  | AnswerClaimCommand
  | SayCommand
  | TakeSeatCommand
  | AssignSeatCommand
  | ShuffleCommand
  | AddComputerCommand
  | FillSeatsCommand
  | AnswerKnockCommand
  | RemoveCommand
  | RenamePersonCommand
  | MuteCommand
  | PassHostCommand
  | ConfigureCommand
  | ResetTallyCommand
  | GatherCommand
  | MoveToGroupCommand
  | StartGroupsCommand
  | StartCommand
  | OpenLobbyCommand
  | RevokeSeatCommand
  | AbandonCommand
  | AskRivalCommand
  | AnswerRivalCommand
  | NoteMeantCommand
  | MarkCommand
  | OwnUpCommand
  | PauseCommand
  | HurryCommand
  | SwapWordCommand
  | GiveClueCommand
  | RetireCommand
  | GuessCommand
  | EndTurnCommand
  | CoverCommand
  | SkipCoverCommand
  | ChallengeCommand
  | AnswerChallengeCommand
  | VoteCommand
  | TurnHourglassCommand;

export type ServerMessage =
  | Welcome
  | View
  | Chat
  | Patch
  | Ack
  | Refused
  | ClueRuling
  | Pong;

export interface Hello {
  type: "hello";
  room: string;
  token: string;
  name?: string | null;
  pass_code?: string | null;
  link?: string | null;
}

export interface Watch {
  type: "watch";
  display: string;
}

export interface Ping {
  type: "ping";
  hidden?: boolean | null;
}

export interface CheckClueCommand {
  type: "check_clue";
  id: string;
  word: string;
}

export interface DeleteRoomCommand {
  type: "delete_room";
  id: string;
}

export interface KeepSeatCommand {
  type: "keep_seat";
  id: string;
  link: string;
}

export interface SignOutCommand {
  type: "sign_out";
  id: string;
}

export interface SplitCommand {
  type: "split";
  id: string;
  groups: number;
  name?: string;
}

export interface RenameCommand {
  type: "rename";
  id: string;
  name: string;
}

export interface LeaveCommand {
  type: "leave";
  id: string;
}

export interface CarrySeatCommand {
  type: "carry_seat";
  id: string;
}

export interface ClaimSeatCommand {
  type: "claim_seat";
  id: string;
  person: number;
}

export interface AnswerClaimCommand {
  type: "answer_claim";
  id: string;
  by: number;
  allowed: boolean;
}

export interface SayCommand {
  type: "say";
  id: string;
  text: string;
  to?: "all" | "side" | null;
}

export interface TakeSeatCommand {
  type: "take_seat";
  id: string;
  seat: Seat;
}

export interface AssignSeatCommand {
  type: "assign_seat";
  id: string;
  person: number;
  seat: Seat;
}

export interface ShuffleCommand {
  type: "shuffle";
  id: string;
}

export interface AddComputerCommand {
  type: "add_computer";
  id: string;
  seat: Seat;
  style?: Style;
  name?: string;
}

export interface FillSeatsCommand {
  type: "fill_seats";
  id: string;
  style?: Style;
  name?: string;
}

export interface AnswerKnockCommand {
  type: "answer_knock";
  id: string;
  knock: string;
  allowed: boolean;
}

export interface RemoveCommand {
  type: "remove";
  id: string;
  person: number;
}

export interface RenamePersonCommand {
  type: "rename_person";
  id: string;
  person: number;
  name: string;
}

export interface MuteCommand {
  type: "mute";
  id: string;
  person: number;
  muted?: boolean;
}

export interface PassHostCommand {
  type: "pass_host";
  id: string;
  person: number;
}

export interface ConfigureCommand {
  type: "configure";
  id: string;
  settings: Partial<Settings>;
}

export interface ResetTallyCommand {
  type: "reset_tally";
  id: string;
}

export interface GatherCommand {
  type: "gather";
  id: string;
}

export interface MoveToGroupCommand {
  type: "move_to_group";
  id: string;
  person: number;
  group: string;
}

export interface StartGroupsCommand {
  type: "start_groups";
  id: string;
}

export interface StartCommand {
  type: "start";
  id: string;
  rotate?: boolean;
}

export interface OpenLobbyCommand {
  type: "open_lobby";
  id: string;
  new_spymasters?: boolean;
}

export interface RevokeSeatCommand {
  type: "revoke_seat";
  id: string;
  seat: Seat;
}

export interface AbandonCommand {
  type: "abandon";
  id: string;
  game: string;
}

export interface AskRivalCommand {
  type: "ask_rival";
  id: string;
  game: string;
  word: string;
}

export interface AnswerRivalCommand {
  type: "answer_rival";
  id: string;
  game: string;
  word: string;
  allowed: boolean;
}

export interface NoteMeantCommand {
  type: "note_meant";
  id: string;
  game: string;
  cards: number[];
}

export interface MarkCommand {
  type: "mark";
  id: string;
  game: string;
  card: number;
  marked?: boolean;
}

export interface OwnUpCommand {
  type: "own_up";
  id: string;
  game: string;
}

export interface PauseCommand {
  type: "pause";
  id: string;
  game: string;
  paused?: boolean;
}

export interface HurryCommand {
  type: "hurry";
  id: string;
  game: string;
}

export interface SwapWordCommand {
  type: "swap_word";
  id: string;
  game: string;
  step: number;
  card: number;
}

export interface GiveClueCommand {
  type: "give_clue";
  id: string;
  game: string;
  step: number;
  word: string | null;
  number: number | "unlimited";
  insist?: boolean;
  meant?: number[];
  side?: Side | null;
}

export interface RetireCommand {
  type: "retire";
  id: string;
  game: string;
  step: number;
}

export interface GuessCommand {
  type: "guess";
  id: string;
  game: string;
  step: number;
  card: number;
  side?: Side | null;
}

export interface EndTurnCommand {
  type: "end_turn";
  id: string;
  game: string;
  step: number;
}

export interface CoverCommand {
  type: "cover";
  id: string;
  game: string;
  step: number;
  card: number;
}

export interface SkipCoverCommand {
  type: "skip_cover";
  id: string;
  game: string;
  step: number;
}

export interface ChallengeCommand {
  type: "challenge";
  id: string;
  game: string;
  step: number;
}

export interface AnswerChallengeCommand {
  type: "answer_challenge";
  id: string;
  game: string;
  step: number;
  concede: boolean;
}

export interface VoteCommand {
  type: "vote";
  id: string;
  game: string;
  step: number;
  invalid: boolean;
}

export interface TurnHourglassCommand {
  type: "turn_hourglass";
  id: string;
  game: string;
  step: number;
}

export interface PackView {
  id: string;
  name: string;
  language: string;
  size: number;
  drawing?: string | null;
  samples?: string[];
}

export interface RoomLimits {
  people: number;
  name_length: number;
  clue_length: number;
  chat_length: number;
}

export interface Welcome {
  type: "welcome";
  now: number;
  build: string;
  address: string | null;
  packs: PackView[];
  limits: RoomLimits;
  room: string | null;
  display: string;
}

export interface PersonView {
  id: number;
  name: string;
  seat: Seat;
  connected: boolean;
  absent: boolean;
  computer: Style | null;
  muted: boolean;
}

export interface Settings {
  name: string;
  mode: Mode;
  cards: "mixed" | "pictures" | "words";
  board_size: 20 | 25;
  tokens: number;
  mistakes: number | null;
  mission: string | null;
  language: string;
  packs: string[];
  own_per_board: number;
  show_meanings: boolean;
  children: boolean;
  compounds: boolean;
  names: boolean;
  abbreviations: boolean;
  sound_alikes: boolean;
  rhymes: boolean;
  slow: boolean;
  hourglass_seconds: number;
  strict_time: boolean;
  clue_seconds: number;
  guess_seconds: number;
  first_clue_extra_seconds: number;
  spoken_clues: boolean;
  spymaster_taps: boolean;
  chat: boolean;
  room_locked: boolean;
  newcomers_wait: boolean;
  teams_locked: boolean;
}

export interface ClaimView {
  by: number;
  person: number;
  vouchers: number[];
  refused: boolean;
}

export interface CampaignView {
  won: string[];
  open: string[];
}

export interface Results {
  games: number;
  wins: number;
  as_spymaster: number;
}

export interface Tally {
  games: number;
  red_wins: number;
  blue_wins: number;
  shared_wins: number;
  shared_losses: number;
  best: Partial<Record<string, number>>;
  people: Partial<Record<number, Results>>;
}

export interface Mark {
  card: number;
  person: number;
}

export interface Clue {
  word: string | null;
  number: number | "unlimited";
}

export interface Entry {
  kind: EntryKind;
  side?: Side | null;
  by?: string | null;
  word?: string | null;
  number?: number | "unlimited" | null;
  identity?: Identity | null;
  overruled?: boolean;
  seat?: Seat | null;
  browsers?: number | null;
  voucher?: string | null;
  votes?: [number, number] | null;
  tied?: boolean;
  sudden_death?: boolean;
  at?: number | null;
}

export interface Tie {
  kind: "alike" | "kind" | "known_for" | "phrase" | "shows" | "sound" | "together" | "via";
  via?: string | null;
  part?: string | null;
}

export interface Thought {
  ties?: Partial<Record<number, Tie>>;
  earlier?: string | null;
  unsure_of?: number | null;
}

export interface Clock {
  strict: boolean;
  seconds: number;
  ends_at: number | null;
  left: number;
  paused: boolean;
  idle: boolean;
}

export interface ChallengeView {
  by: number;
  ends_at: number;
  voters: number[] | null;
  voted: number[];
  jury: number;
}

export interface Daily {
  date: string;
  par: number;
  seat: "red_operative" | "red_spymaster";
}

export interface OutcomeView {
  winners: Side[];
  reason: Reason;
  score: number | null;
  keys: Partial<Record<Side, string>>;
  meant: Partial<Record<number, number[]>>;
}

export interface GameView {
  id: string;
  step: number;
  words: string[];
  meanings: Partial<Record<number, string>>;
  covers: (Identity | null)[];
  tried: [number, Side][];
  marks: Mark[];
  phase: Phase;
  turn: Side | null;
  clue_givers: Side[];
  guessers: Side[];
  partners: Partial<Record<Side, Side>>;
  coverer: Side | null;
  clue: Clue | null;
  guesses_left: number | null;
  agents_left: Partial<Record<Identity, number>>;
  tokens: number | null;
  mistakes: number | null;
  silent: Side[];
  log: Entry[];
  thoughts: Partial<Record<number, Thought>>;
  clock: Clock | null;
  challenge: ChallengeView | null;
  stranded: Side[];
  hurried: boolean;
  mission: string | null;
  daily: Daily | null;
  outcome: OutcomeView | null;
}

export interface RoomView {
  host: number | null;
  owner: number | null;
  people: PersonView[];
  settings: Settings;
  seats: Seat[];
  sizes: number[];
  missing: Seat[];
  fitting_modes: Mode[];
  own_words: number;
  unfamiliar: "language" | "words" | null;
  claims: ClaimView[];
  next_spymasters: number[];
  campaign: CampaignView | null;
  tally: Tally;
  game: GameView | null;
}

export interface Question {
  side: Side;
  word: string;
  ends_at: number;
  answer: "allowed" | "refused" | "unanswered" | null;
}

export interface Table {
  code: string;
  people: number[];
}

export interface KnockView {
  id: string;
  name: string;
}

export interface SeatView {
  id: number;
  can: Action[];
  open_seats: Seat[];
  closed_seats?: Partial<Record<Seat, RefusalCode>> | null;
  duty?: Action | null;
  picks?: Partial<Record<Action, number[]>> | null;
  browsers?: number;
  side?: Side | null;
  key?: string | null;
  agents?: number[] | null;
  last_giver?: boolean;
  question?: Question | null;
  meant?: Partial<Record<number, number[]>> | null;
  owned_up?: boolean;
  passes?: Partial<Record<Seat, string>> | null;
  carry?: string | null;
  namesake?: number | null;
  group?: string | null;
  groups?: Table[] | null;
  main_room?: string | null;
  called_back?: boolean;
  knocks?: KnockView[] | null;
  has_link?: boolean;
}

export interface View {
  type: "view";
  room: RoomView;
  you: SeatView | null;
}

export interface ChatLine {
  person: number;
  name: string;
  text: string;
  at: number;
  side: Side | null;
  held: boolean;
}

export interface Chat {
  type: "chat";
  lines: ChatLine[];
}

export interface Swap {
  op: "swap";
  path: string[];
  value: unknown;
}

export interface Splice {
  op: "splice";
  path: string[];
  pieces: unknown[];
}

export interface Patch {
  type: "patch";
  of: "chat" | "view";
  edits: (Swap | Splice)[];
}

export interface Ack {
  type: "ack";
  id: string;
}

export interface Refused {
  type: "refused";
  id: string | null;
  code: RefusalCode | Obstacle | ListProblem;
  params: Partial<Record<string, string | number | string[]>>;
}

export interface ClueRuling {
  type: "clue_ruling";
  id: string;
  verdict: Verdict;
  code: RulingCode | null;
  word: string;
  rule: string;
  way: Way;
}

export interface Pong {
  type: "pong";
  now: number;
}

export interface NewRoom {
  language?: string;
  daily?: string | null;
  seat?: "red_operative" | "red_spymaster";
  computer?: string;
  password?: string | null;
}

export interface RoomMade {
  code: string;
}

export interface Dropped {
  text: string;
  why: DropReason;
}

export interface Grid {
  header: string[];
  rows: string[][];
  columns: number[];
  meaning: number;
}

export interface Sheet {
  name: string;
  read: boolean;
}

export interface ListPreview {
  words: string[];
  dropped: Dropped[];
  table?: Grid | null;
  code_page?: string | null;
  meanings?: string[];
  sheets?: Sheet[];
}

export interface OwnWords {
  words: string[];
  per_board: number;
  meanings?: string[] | null;
  show_meanings?: boolean | null;
}

export interface Player {
  name: string;
  seat: Seat;
}

export interface GameSummary {
  id: string;
  finished_at: number;
  mode: Mode;
  players: Player[];
  winners: Side[];
  reason: Reason;
  score: number | null;
  mission: string | null;
}

export interface FinishedGame {
  id: string;
  finished_at: number;
  mode: Mode;
  players: Player[];
  winners: Side[];
  reason: Reason;
  score: number | null;
  mission?: string | null;
  format: number;
  variant: string;
  language: string;
  words: string[];
  keys: Partial<Record<Side, string>>;
  tokens: number | null;
  log: Entry[];
  meant: Partial<Record<number, number[]>>;
  thoughts?: Partial<Record<number, Thought>>;
  sound_alikes?: boolean;
  mistakes?: number | null;
  daily?: Daily | null;
}

export interface Frame {
  entries: number;
  clue: number | null;
  covers: (Identity | null)[];
  tried: [number, Side][];
}

export interface GameReplay {
  game: FinishedGame;
  frames: Frame[];
}

export interface KeyFace {
  side: Side;
  identities: Identity[];
}

export interface KeyCards {
  cards: KeyFace[][];
  covers: Partial<Record<Identity, number>>;
  address: string | null;
}

export interface Mission {
  id: string;
  tokens: number;
  mistakes: number;
  row: number;
  place: number;
}

export interface Campaign {
  missions: Mission[];
  paths: [string, string][];
}

export interface PushKey {
  key: string | null;
}

export interface LanguageView {
  referee: "compounds" | "derivations" | "inflections" | "spellings";
  computer: boolean;
}

export interface ClueReview {
  place: number;
  guesses: number[];
  thoughts: Partial<Record<number, Thought>>;
  found: number;
  missed: boolean;
  penalized: boolean;
  reading: [number, Identity][];
  assassin: number | null;
  instead: Clue;
  targets: number[];
  chance: number;
}

export interface Review {
  clues: ClueReview[];
  best: number | null;
  decisive: number | null;
}
