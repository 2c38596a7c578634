// What the page and the library say to each other. Generated from the types in `src/web/` by
// `INSTA_UPDATE=always cargo test --lib web::protocol`.

/**
 * The players are 0 and 1.
 */
export type Board = { rules: string,
/**
 * What has just happened.
 */
said: string, players: Array<Side>, to_move: number | null, winner: number | null, is_over: boolean, can_undo: boolean,
/**
 * Whether a person is lost from the start, and has yet to move or has played it out.
 */
should_swap: boolean,
/**
 * With its sign.
 */
target: string | null, race: Race | null, piles: Array<Pile>, rows: Array<Row>,
/**
 * The moves that belong to no one pile or card.
 */
offers: Array<Offer>, has_more_moves: boolean, plies: Array<Ply>, };

export type Branch = { label: string, position: string, result: string, style: string, worth: Worth, };

export type Card = { value: string,
/**
 * What takes it.
 */
line: string | null,
/**
 * A card that has gone keeps its place, so that the others keep theirs.
 */
taken_by: number | null, is_hinted: boolean, };

export type Cell = { name: string,
/**
 * Its row and column in a grid.
 */
place: Array<string>,
/**
 * `W2`, `L1`, `D`, a lead, or that the game is over.
 */
result: string, style: string, grundy: string | null, is_over: boolean, moves: Array<string>,
/**
 * The values that pick its game out of a family.
 */
member: { [key in string]: string },
/**
 * The flags that lead a command from the start of that game to this position.
 */
flags: Array<string>, };

export type Chart = { shape: Shape,
/**
 * The values down the side and along the top of a grid.
 */
rows: Array<string>, columns: Array<string>, cells: Array<Cell>, legend: string,
/**
 * The part that is shown, if it is not the whole.
 */
window: string | null, };

export type Claim = { line: number, status: string, html: string, };

export type Contents = string | Array<number>;

export type Decoded = { text: string | null, diagnostics: Array<Diagnostic>, };

export type Diagnostic = { severity: Severity, message: string, help: string | null,
/**
 * Those that are in the draft.
 */
places: Array<Place>, fix: Fix | null, };

export type Example = { name: string, kind: Kind, title: string, text: string,
/**
 * Whether it is what a new file starts as.
 */
is_template: boolean, };

export type Exit = "done" | "refuted" | "wrong" | "stopped";

/**
 * Named after the first word of its statement. New lines are put in this order.
 */
export type Field = "start" | "moves" | "target" | "last" | "use" | "allow" | "no" | "whole" | "make";

export type Fix = {
/**
 * The line as it should be.
 */
lines: string,
/**
 * The draft with the fix made.
 */
whole: string, };

export type Kind = "game" | "puzzle" | "trick";

export type Letter = { language: string, request: Request, };

export type Marked = { question: Question, verdict: string, working: string, };

export type Offer = { label: string,
/**
 * What plays it, if it is legal now.
 */
line: string | null,
/**
 * The piles that it leaves.
 */
after: string | null, uses_left: string | null, is_hinted: boolean, };

export type Performance = {
/**
 * What the user was told to do at first, which stays in view.
 */
script: string,
/**
 * The present question, or the ending.
 */
latest: string,
/**
 * Why the last answer would not do.
 */
remark: string, };

export type Picture = { svg: string, options: Array<Branch>, has_more_options: boolean, };

export type Pile = { name: string, size: string,
/**
 * The most that it has held.
 */
largest: string, offers: Array<Offer>, };

export type Place = { from: number, to: number, line: number, };

export type Ply = { side: number, label: string, position: string,
/**
 * Who stood to win after it.
 */
leader: number | "draw" | "unknown", is_slip: boolean, };

export type Practice = { rules: string,
/**
 * The numbers and signs that an answer is made of.
 */
keys: Array<string>,
/**
 * `None` once the round is over.
 */
target: string | null, made: number,
/**
 * Those given for this target.
 */
hints: Array<string>, said: string, };

export type Progress = { xp: number, topics: Array<Topic>, };

/**
 * What a dialogue is waiting for.
 */
export type Prompt = {
/**
 * A word or two to stand before the cursor, such as `your move`.
 */
label: string,
/**
 * Lines that would make sense now: Tab completes them, and a page makes buttons of them.
 */
choices: Array<string>, };

export type Question = { rules: string, words: string, };

/**
 * One pile on its way to a target.
 */
export type Race = { target: string,
/**
 * The same with its sign.
 */
goal: string,
/**
 * At the start, and after each move.
 */
totals: Array<string>, };

export type Reading = { kind: Kind, title: string | null,
/**
 * The names that tell the games of a family apart.
 */
varied: Array<Varied>, tokens: Array<Token>,
/**
 * Null where the statement is more than a field can show.
 */
fields: { [key in Field]?: string | null }, };

export type Reply = { exit: Exit,
/**
 * The whole report, unless there is a view. All text in it has been escaped.
 */
html: string,
/**
 * What `--json` prints.
 */
facts: unknown, diagnostics: Array<Diagnostic>,
/**
 * What a dialogue waits for.
 */
prompt: Prompt | null,
/**
 * Whether the line should stay in its box, to be put right.
 */
is_refused: boolean, written: { [key in string]: Contents | null }, view: View | null, };

export type Request = { "do": "run", words: Array<string>, files: { [key in string]: Contents }, lines: Array<string>, } | { "do": "examples" } | { "do": "guide", kind: Kind, } | { "do": "read", text: string, } | { "do": "write", text: string, field: Field, value: string, } | { "do": "disown", text: string, example: string, } | { "do": "decode", name: string, bytes: Array<number>, };

export type Round = { count: number, marks: Array<boolean>,
/**
 * The question that waits for an answer.
 */
asked: Question | null,
/**
 * The answers to choose from, if it is such a question.
 */
choices: Array<string>,
/**
 * Why the last line was not taken as an answer.
 */
remark: string,
/**
 * The question before.
 */
marked: Marked | null,
/**
 * Once the round is over.
 */
summary: string, };

export type Row = { name: string, cards: Array<Card>, };

export type Severity = "error" | "warning" | "note";

export type Shape = "strip" | "grid" | "list";

export type Side = { name: string, score: string | null, };

export type Token = { from: number, to: number, kind: string, };

export type Topic = { name: string, asked: number, right: number, };

export type Varied = { name: string,
/**
 * Its value in the first game.
 */
first: string, };

export type View = { "kind": "solution", findings: string, rules: string, } | { "kind": "claims", claims: Array<Claim>, } | { "kind": "reason", html: string, } | { "kind": "chart" } & Chart | { "kind": "picture" } & Picture | { "kind": "board" } & Board | { "kind": "practice" } & Practice | { "kind": "performance" } & Performance | { "kind": "round" } & Round | { "kind": "progress" } & Progress;

export type Worth = "best" | "slower" | "other";
