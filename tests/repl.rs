//! The REPL, fed from a pipe.

mod common;

use common::{Run, Sandbox, repl};

const RACE: &str = "start 0\nmoves +1, +2, +3\ntarget = 21\n";

fn after_race(lines: &str) -> Run {
    repl(&format!("{RACE}{lines}"))
}

#[test]
fn a_pipe_gets_no_banner_or_prompt() {
    assert_eq!(after_race("winner\n").exits(0).all(), "1\n");
    assert_eq!(repl("2 + 2\nxor(5, 3, 1)\n[1..3]\n7 > 2\n").exits(0).all(), "4\n7\n[1, 2, 3]\ntrue\n");
}

#[test]
fn a_statement_replaces_its_like_and_also_adds() {
    let shown = after_race("target = 20\nmoves +1,\n  +2\nalso moves +4 # new\nshow\n").exits(0).stdout;
    assert!(shown.ends_with("start 0\nmoves +1,\n  +2\ntarget = 20\nmoves +4 # new\n"), "{shown}");
    after_race("also moves +4\nmoves +5\nshow\n").says("start 0 moves +5 target = 21");
}

#[test]
fn a_failed_line_changes_nothing() {
    for line in
        ["moves 1, 2", "target 21", "moves +Q", "start [1] + 2", "also start 5", "load gone", "set Z=1"]
    {
        let run = after_race(&format!("{line}\nshow\n")).exits(2);
        assert_eq!(run.stdout, RACE, "{line}");
    }
}

#[test]
fn the_exit_code_is_the_worst_of_any_line() {
    after_race("expect First wins\n").exits(0).says("holds");
    after_race("expect Second wins\nsolve\n").exits(1).says("false").says("First wins");
    after_race("nonsense here\nexpect Second wins\n").exits(2);
    after_race("quit\nnonsense here\n").exits(0);
}

#[test]
fn an_unfinished_game_is_accepted_until_it_is_needed() {
    repl("start 0\n").exits(0);
    repl("start 0\nsolve\n").exits(2).complains("moves");
    let exam = "start 7, S\nmoves +1, ×2\ntarget ≥ 77\nvary S in 1..69\nask all S where First wins in 2\n";
    repl(exam).exits(0).says("S has no meaning yet").says("31, 34");
}

#[test]
fn questions_are_kept_and_answered_again() {
    let family = "vary N in 5..12\nstart 0\nmoves +1, +2, +3\ntarget = N\nask all N where Second wins\n";
    repl(&format!("{family}moves +1, +2\nsolve\n")).exits(0).says("8, 12").says("6, 9, 12");
}

#[test]
fn a_condition_on_a_family_gives_the_members_that_meet_it() {
    repl("load exam-two-piles\nPetya wins in 2\n").exits(0).says("31, 34 These are the values of S");
}

#[test]
fn a_rule_is_warned_of_once_and_not_after_it_has_gone() {
    let run = repl("start 5\nmoves +1, -2\ntarget = 10\ntarget ≥ 10\n").exits(0);
    assert_eq!(run.stderr.matches("Warning").count(), 1, "{}", run.stderr);
}

#[test]
fn an_old_question_does_not_block_a_new_rule() {
    after_race("players Ann, Bob\nexpect Ann wins\nplayers Cat, Dan\nsolve\nshow\n")
        .exits(0)
        .says("Cat wins")
        .says("# expect Ann wins");
}

#[test]
fn set_changes_a_constant_or_picks_a_member() {
    let rules = "start 0\nmoves +1, +2, +3\ntarget = N\n";
    repl(&format!("let N = 21\n{rules}set N=20\nsolve\nshow\n"))
        .exits(0)
        .says("Second wins")
        .says("let N = 20");
    repl(&format!("vary N in 1..30\n{rules}set N = 20\nsolve\n")).exits(0).says("Second wins");
    let overridden = Sandbox::new()
        .file("a.game", format!("let N = 21\n{rules}"))
        .pipe(&["a.game", "--set", "N=20"], "winner\n");
    assert_eq!(overridden.stdout, "2\n");
}

#[test]
fn undo_takes_back_a_rule_a_load_and_a_reset() {
    for change in ["target = 20", "load race21", "reset", "puzzle"] {
        assert!(after_race(&format!("{change}\nundo\nshow\n")).exits(0).stdout.ends_with(RACE), "{change}");
    }
    repl("undo\n").exits(2).complains("nothing to undo");
}

#[test]
fn save_asks_before_it_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.file("old.game", "precious");
    for answer in ["no\n", "", "show\n"] {
        sandbox.pipe(&[], format!("{RACE}save old.game\n{answer}")).says("Overwrite it?");
        assert_eq!(sandbox.read("old.game"), "precious");
    }
    sandbox.pipe(&[], format!("{RACE}save old.game\nyes\nsave my race\n")).exits(0);
    assert_eq!([sandbox.read("old.game"), sandbox.read("my race.game")], [RACE, RACE]);
    sandbox.pipe(&[], format!("{RACE}save no/such/folder\n")).exits(2).complains("could not be written");
}

#[test]
fn a_loaded_file_keeps_its_comments_and_can_be_read_again() {
    let sandbox = Sandbox::new();
    sandbox.file("a.game", format!("# mine\n{RACE}"));
    let run =
        sandbox.pipe(&["a.game"], "target = 20\nwinner\nsave b\nload a.game\nstart 1\nreload\nwinner\n");
    run.exits(0).says("2 Saved").says("brings it back. 1");
    assert_eq!(sandbox.read("b.game"), "# mine\nstart 0\nmoves +1, +2, +3\ntarget = 20\n");
}

#[test]
fn commands_work_as_on_the_command_line() {
    assert_eq!(after_race("solve --after +3, +2 --json\n").exits(0).json()["winner"], 2);
    repl("numgame solve race21\n").exits(0).says("First wins");
    repl("use 3, 3, 8, 8\nmake 24\nsolve\nshow\n").exits(0).says("puzzle use 3, 3, 8, 8");
}

#[test]
fn slips_are_named() {
    repl("slove\n").exits(2).complains("Did you mean `solve`?");
    repl("mvoes +1\n").exits(2).complains("Did you mean `moves`?");
    repl("race21\n").exits(2).complains("load race21");
    repl("help mvoes\n").exits(2).complains("Did you mean `help moves`?");
}

#[test]
fn help_has_an_example_for_commands_and_statements() {
    repl("help\n").exits(0).says("moves +1, +2, ×2").says("load race21");
    repl("help strategy\nhelp table\n").exits(0).says("strategy for First").says("--window");
}

#[test]
fn asking_who_wins_solves_the_game() {
    common::repl("start 0\nmoves +1..3\ntarget = 20\nWho wins?\n").exits(0).says("Second wins in 5");
}

#[test]
fn utf_16_is_decoded_before_it_is_cut_into_lines() {
    // One byte of Њ is that of a line end.
    let units = || "\u{feff}let Њ = 6\r\nЊ * 7\r\n".encode_utf16();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| units().flat_map(bytes).collect::<Vec<_>>())
    {
        assert_eq!(Sandbox::new().pipe(&[], bytes).exits(0).all(), "42\n");
    }
}

#[test]
fn a_fix_is_taken_only_when_it_is_asked_for() {
    let game = "start 0\ntarget = 21\nmoves 1, 2\n";
    repl(&format!("{game}yes\nshow\n"))
        .complains("Fix: moves +1, +2")
        .complains("Type `yes`")
        .says("moves +1, +2");
    for declined in ["no\n", "2 + 2\nyes\n"] {
        assert!(!repl(&format!("{game}{declined}show\n")).stdout.contains("moves"), "{declined}");
    }
    after_race("slove\ny\n").says("First wins in 6");
}

#[test]
fn landmarks_and_other_starts_can_be_asked_about() {
    let asked = "landmarks\nSecond wins from 14\nSecond wins from 13?\nwinning moves from 14\nlandmarks from 10\nwinner\n";
    assert_eq!(
        after_race(asked).exits(0).all(),
        "[1, 5, 9, 13, 17, 21]\nfalse\ntrue\n[3]\n[13, 17, 21]\n1\n"
    );
    repl("load nim\nSecond wins from 1, 2, 3\nlandmarks\n")
        .exits(2)
        .says("true")
        .complains("no list of landmarks");
}

#[test]
fn a_line_is_deleted_by_its_words_or_its_number() {
    for which in ["target", "TARGET=21", "3", "line 3", "цель"] {
        let shown = after_race(&format!("delete {which}\nshow\n")).exits(0).stdout;
        assert_eq!(shown, "Removed:  target = 21\nstart 0\nmoves +1, +2, +3\n", "{which}");
    }
    after_race("also moves +4\ndelete moves\n").exits(2).complains("`delete 2` or `delete 4`");
    after_race("delete 9\ndelete\nshow\n").exits(2).complains("no such line").says(RACE);
    after_race("remove target\nremove line 1\nremove 2\nshow\n")
        .exits(0)
        .says("start 0 Replaced: moves +1, +2, +3 remove 2");
    after_race("delete 1\nundo\nshow\n").exits(0).says(RACE);
}

#[test]
fn commands_and_answers_can_be_typed_in_russian() {
    let sandbox = Sandbox::new();
    sandbox.file("моя.game", "старое");
    let lines = "пусть N = 21\nначало 0\nходы +1..3\nцель = N\nзадать N=20\nВторой выигрывает из 16\nсохранить моя\nда\n";
    sandbox.pipe(&["--lang", "ru"], lines).exits(0).says("Заменить его?").says("Сохранено");
    assert_eq!(sandbox.read("моя.game"), "пусть N = 20\nначало 0\nходы +1..3\nцель = N\n");
}

#[test]
fn a_solved_game_is_kept_until_its_rules_change() {
    let game = "let N = 300\nstart 0\nmoves +1, (+2 if prime(pile)), +5\ntarget = N\n";
    let near_the_end = "solve --at 298 --general --verbose --json\n";
    let held = |before: &str| {
        let replies = repl(&format!("{game}{before}{near_the_end}")).exits(0).stdout;
        let last: serde_json::Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
        assert_eq!(last["winner"], 2, "298 is not prime, so each player adds 1");
        last["effort"]["positions"].as_u64().unwrap()
    };
    assert!(held("") < 10);
    assert!(held("solve --general\n") > 200);
    assert!(held("solve --general --set N=301\n") < 10);
    assert!(held("solve --general\nalso moves +7\n") < 10);
}

#[test]
fn a_rule_in_words_gets_one_error_and_its_fix() {
    let run = repl("start 0\nmoves +1\nfirst to 21 wins\nyes\nmoves 1 or 2\nyes\nwinner\n");
    assert_eq!(
        (run.stderr.matches("Error:").count(), &*run.stdout),
        (2, "Replaced: moves +1\n2\n"),
        "{}",
        run.stderr
    );
}
