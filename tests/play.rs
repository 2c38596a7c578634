//! `play` on games, with its lines piped in.

mod common;

use common::{Run, Sandbox};
use serde_json::{Value, json};

const HUGE_NIM: &str = "start 10^18, 10^18 - 1, 10^17\nmoves -any";
const RING: &str = "start 3\nmoves +1, -1, ×2\nrequire total ≤ 12\nwin if total = 12";

/// `game` is the name of an example, or else the text of a file.
fn play(game: &str, flags: &[&str], lines: &str) -> Run {
    let sandbox = Sandbox::new();
    let name = if game.contains('\n') { "test.game" } else { game };
    sandbox.file("test.game", game).pipe(&[&["play", name], flags].concat(), lines)
}

/// The state after each line, the start first.
fn turns(game: &str, flags: &[&str], lines: &str) -> Vec<Value> {
    play(game, &[flags, &["--json"]].concat(), lines).exits(0).json()["replies"].as_array().unwrap().clone()
}

/// The piles after one entry, or null if it was refused.
fn after(game: &str, flags: &[&str], entry: &str) -> Value {
    let turn = &turns(game, &[flags, &["--friend"]].concat(), entry)[1];
    if turn["refused"] == true { Value::Null } else { turn["piles"].clone() }
}

#[test]
fn the_landmarks_win_the_race() {
    play("race21", &[], "1\n5\n9\n13\n17\n21\n").exits(0).says("You win!").says("You never let the win go.");
}

#[test]
fn the_review_names_the_move_that_threw_the_win_away() {
    play("race21", &[], "+1\n5\n9\n13\n17\nundo\nundo\nresign\n").says("It was too soon to stop");
    play("race21", &["--at", "14"], "+1\n+1\n")
        .says("The computer plays +2: 15 → 17.")
        .says("The computer wins.")
        .says("Move 1: you threw away the win with +1 at 14. Better was +3, to 17.");
    play("race21", &["--at", "17"], "+1\n").says("the game was lost from the start. Try `--second`");
}

#[test]
fn a_bare_number_is_the_total_and_never_a_place_on_the_menu() {
    assert_eq!(after("race21", &["--at", "9"], "11"), json!([11]));
    play("race21", &["--at", "9"], "2\n")
        .says("Did you mean +2, which makes 11?")
        .says("The game was left at 9.");
    play("race21", &["--at", "19"], "+3\n").says("`+3` is not a legal move").says("The moves are +1 and +2.");
    play("nim", &[], "3\n").says("For that line of the menu, type `#3`.").says("left at (5, 3, 1)");
    assert_eq!(after("nim", &[], "#3"), json!([2, 3, 1]));
    for entry in
        ["#0", "#10", "#x", "9", "-1", "2 on pile 1", "+99999999999999999999", "((((", "+5 +3 +0", "×"]
    {
        assert_eq!(after("nim", &[], entry), Value::Null, "{entry}");
    }
    assert_eq!(after("nim", &["--at", "5,1,1"], "4"), Value::Null);
}

#[test]
fn a_move_may_be_written_in_many_ways() {
    for entry in
        ["-5 on b", "-5 ON B", "take 5 from pile 2", "b-5", "b: −5", "12 13", "(12, 13)", "to 13 on b"]
    {
        assert_eq!(after("wythoff", &[], entry), json!([12, 13]), "{entry}");
    }
    assert_eq!(after("wythoff", &[], "Both 4"), json!([8, 14]));
    assert_eq!(after("wythoff", &[], "-15"), json!([12, 3]));
    assert_eq!(after("nim", &[], "1 2 3"), json!([2, 3, 1]));
    assert_eq!(after("kayles", &[], "4 4"), json!([4, 4]));
    assert_eq!(after("fibonacci-nim", &[], "-2"), json!([18]));
    for entry in ["x2", "*2", "х2", "times 2", "18"] {
        assert_eq!(after("start 9\nmoves +1, ×2\ntarget ≥ 30", &[], entry), json!([18]), "{entry}");
    }
    let halving = "start 9\nmoves ÷2 down, ÷2 up";
    assert_eq!([after(halving, &[], "/2 up"), after(halving, &[], ":2")], [json!([5]), Value::Null]);
    play("euclid", &["--friend"], "65\n").says("{15, 65, 80}");
}

#[test]
fn hint_why_and_undo_leave_the_game_as_it_was() {
    let turns = turns("nim", &[], "hint\nwhy\n#1\nundo\nundo\n");
    assert_eq!(turns[1]["hinted"], json!(["-3 on pile 1"]));
    assert_eq!(turns[3]["log"].as_array().unwrap().len(), 2);
    assert_eq!([&turns[2], &turns[4], &turns[5]], [&turns[0]; 3]);
    play("race21", &["--second"], "undo\nwhy\n")
        .says("no move to take back")
        .says("You are Second.")
        .says("+2 → 3 +2 → 5");
}

#[test]
fn two_people_play_a_member_of_a_family_from_the_middle() {
    play("exam-two-piles", &["--friend"], "").exits(2).complains("--set S=");
    play("exam-two-piles", &["--friend", "--set", "S=31", "--after", "×2 on pile 1"], "14 32\n14 64\n")
        .says("Vanya is to move.")
        .says("Petya wins.")
        .says("Nobody slipped");
    play("race21", &["--friend", "--second"], "").exits(2);
}

#[test]
fn every_kind_of_end_is_told() {
    play("avoid21", &["--at", "20"], "+1\n").says("The computer wins.");
    play("misere-nim", &["--at", "1,1"], "0 1\n").says("You have no move left. You win!");
    play("race21", &["--at", "21"], "").exits(0).says("over before it begins");
    play("cards", &[], "right\nresign\n").says("you threw away the win, and 4 points, with right");
    play(RING, &["--friend"], "+1\n-1\ndraw\n").says("has come up before").says("A draw is agreed.");
    play(RING, &[], "×2\n").says("you threw away the draw with ×2 at 3");
    play("race21", &["--second"], "draw\n").says("turns down a draw");
}

#[test]
fn a_seed_repeats_the_game() {
    let game = |seed| play("race99", &["--level", "easy", "--seed", seed], "+1\n+1\n+1\n+1\n").stdout;
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
}

#[test]
fn huge_games_are_played_without_listing_their_moves() {
    let turns = turns(HUGE_NIM, &["--second"], "-123456789012345 on pile 2\n");
    for turn in &turns[..2] {
        let piles = turn["piles"].as_array().unwrap().iter().map(|pile| pile.as_i64().unwrap());
        assert_eq!((piles.fold(0, |sum, pile| sum ^ pile), &turn["more_moves"]), (0, &json!(true)));
    }
    assert_eq!(turns[1]["log"][1]["move"], "-123456789012345 on pile 2");
    play(HUGE_NIM, &["--level", "easy"], "hint\nwhy\n#1\nwhy\nresign\n")
        .exits(0)
        .says("too many moves to list");
    play("start 0\nmoves +1..3\ntarget = 10^18", &[], "+3\n").says("The computer plays +1: 3 → 4.");
}

#[test]
fn a_game_that_cannot_be_solved_is_played_by_looking_ahead() {
    let endless = "start 250\nmoves +1, +2, ×2, -1\nwin if total = 1000";
    play(endless, &["--max-positions", "500", "--timeout", "600"], "×2\n")
        .exits(0)
        .says("looks ahead as far as it can")
        .says("The computer plays ×2: 500 → 1000.")
        .says("Some moves could not be judged");
}

#[test]
fn undo_works_after_the_end() {
    // From 14 the winning move is +3, to the landmark 17.
    play("race21", &["--at", "14"], "+1\n+1\nundo 1\n+3\nhint\n21\n")
        .exits(0)
        .says("The computer wins.")
        .says("Took back +1, +2, +1 and +3.")
        .says("You never let the win go.");
    let resumed = turns("race21", &[], "+1\nresign\nundo\n");
    assert_eq!((&resumed[3]["over"], &resumed[3]["piles"]), (&json!(false), &resumed[1]["piles"]));
    assert_eq!(turns("race21", &["--at", "20"], "+1\nhint\nundo\n").len(), 2);
    play("race21", &[], "undo 2\n").says("Move 2 has not been made.");
}

#[test]
fn the_opponent_can_change_in_the_middle_of_a_game() {
    let all = turns("race21", &["--friend"], "+1\nagainst perfect\n+1\nagainst friend\n+1\n");
    let totals: Vec<_> = all.iter().map(|turn| turn["piles"][0].as_i64().unwrap()).collect();
    assert_eq!(totals[..6], [0, 1, 1, 5, 5, 6]);
}

#[test]
fn a_game_is_played_in_russian() {
    play("race21", &["--lang", "ru", "--at", "14"], "Подсказка\n+1\nназад\n+1\nсдаюсь\nназад\nвыход\n")
        .says("К выигрышу ведёт ход +3.")
        .says("Ход компьютера +2: 15 → 17.")
        .says("Ход 1: в позиции 14 вы ходом +1 упустили выигрыш.")
        .says("Партия прервана в позиции 17.");
    let start = &turns("nim", &["--lang", "ru"], "")[0];
    assert_eq!((&start["players"][0], &start["moves"][0]["line"]), (&json!("You"), &json!("-1 on pile 1")));
}

#[test]
fn a_line_that_fails_changes_nothing() {
    play("start 2^62\nmoves (×2 if odd(pile)), +1", &["--friend"], "+1\nlog\n")
        .complains("too large")
        .says("No move has been made yet.");
}

#[cfg(unix)]
#[test]
fn a_whole_game_on_a_terminal() {
    use expectrl::{Eof, Expect, Session};

    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["play", "race21"]);
    command.env("TERM", "xterm");
    let mut terminal = Session::spawn(command).unwrap();
    terminal.set_expect_timeout(Some(std::time::Duration::from_secs(60)));
    for (keys, answer) in [
        ("+3", "The computer plays +2"),
        ("2", "A bare number is the new total, and"),
        ("un\t", "Took back +3 and +2"),
        ("hi\t", "Play +1 to win"),
        ("+1", "0 → 1"),
        ("5", "→ 5"),
        ("9", "→ 9"),
        ("13", "→ 13"),
        ("17", "→ 17"),
        ("21", "You win!"),
    ] {
        terminal.expect("your move> ").unwrap();
        terminal.send(format!("{keys}\r")).unwrap();
        terminal.expect(answer).unwrap_or_else(|error| panic!("no {answer:?}: {error}"));
    }
    terminal.expect(Eof).unwrap();
}
