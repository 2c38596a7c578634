//! `tree` and `graph`, in each format.

mod common;

use common::{Sandbox, run, run_on};
use serde_json::{Value, json};

const RING: &str = "start 3\nmoves +1, -1, ×2\nrequire total ≤ 12\nwin if total = 12";

fn list<'a>(json: &'a Value, key: &str) -> &'a [Value] {
    json[key].as_array().unwrap()
}

fn piles(json: &Value, node: &Value) -> Vec<i64> {
    list(&json["nodes"][node.as_u64().unwrap() as usize], "piles")
        .iter()
        .map(|pile| pile.as_i64().unwrap())
        .collect()
}

/// The value of an attribute that is a number.
fn attribute(element: &str, name: &str) -> f64 {
    element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
}

#[test]
fn an_exam_tree_answers_every_move_and_always_ends_in_a_win() {
    let tree = run(&["tree", "exam-two-piles", "--set", "S=30", "--json"]).exits(0).json();
    assert_eq!((&tree["strategy_for"], &tree["cut"]), (&json!(2), &json!(false)));
    let mut waiting = vec![(json!(0), 0)];
    while let Some((node, plies)) = waiting.pop() {
        let children: Vec<_> = list(&tree, "edges").iter().filter(|edge| edge["from"] == node).collect();
        let reached: Vec<_> = children.iter().map(|edge| piles(&tree, &edge["to"])).collect();
        let [a, b] = piles(&tree, &node)[..] else { panic!("two piles") };
        let legal = [[a + 1, b], [a, b + 1], [2 * a, b], [a, 2 * b]].map(Vec::from);
        match (a + b >= 77, plies % 2) {
            (true, _) => assert!(reached.is_empty() && (plies == 2 || plies == 4)),
            (_, 0) => assert_eq!(reached, legal),
            _ => assert!(reached.len() == 1 && legal.contains(&reached[0])),
        }
        waiting.extend(children.iter().map(|edge| (edge["to"].clone(), plies + 1)));
    }
}

#[test]
fn a_tree_in_text() {
    run(&["tree", "race21", "--at", "16"]).says("How First wins in 2 moves").says(
        "16  W2
         └─ First +1 → 17  L1
            ├─ Second +1 → 18  W1
            │  └─ First +3 → 21  First wins
            ├─ Second +2 → 19  W1",
    );
    run(&["tree", "cards"]).says("How First wins by 2").says("14 : 12  First wins");
    run(&["tree", "race21", "--at", "21"]).exits(0).says("over at the start");
}

#[test]
fn a_repeated_position_is_followed_once() {
    let tree = run(&["tree", "race21", "--json"]).json();
    let repeats: Vec<_> = list(&tree, "nodes").iter().filter(|node| !node["same_as"].is_null()).collect();
    assert_eq!((repeats.len(), &tree["cut"]), (8, &json!(false)));
    assert!(repeats.iter().all(|node| node["piles"] == json!(piles(&tree, &node["same_as"]))));
    run_on(RING, "tree", &[]).says("How First holds the draw").says("as at A");
}

#[test]
fn the_whole_tree_goes_to_its_depth() {
    let tree = run(&["tree", "race21", "--whole", "--depth", "4", "--json"]).json();
    assert_eq!(list(&tree, "nodes").len(), 1 + 3 + 9 + 27 + 81);
    run(&["tree", "race21", "--whole"]).says("The tree is cut after 3 moves.").says("`--depth`");
    run(&["tree", "race21", "--depth", "0"]).exits(2);
}

#[test]
fn the_graph_of_nim_follows_the_binary_rule() {
    let graph = run(&["graph", "nim", "--json"]).json();
    let is_lost = |node: &Value| piles(&graph, node).iter().fold(0, |sum, pile| sum ^ pile) == 0;
    // The ways to pick a ≥ b ≥ c with a ≤ 5, b ≤ 3 and c ≤ 1.
    assert_eq!((list(&graph, "nodes").len(), &graph["cut"]), (30, &json!(false)));
    for (index, node) in list(&graph, "nodes").iter().enumerate() {
        assert_eq!(node["outcome"], if is_lost(&json!(index)) { "L" } else { "W" });
    }
    assert!(list(&graph, "edges").iter().all(|edge| edge["best"] == is_lost(&edge["to"])));
}

#[test]
fn a_graph_marks_draws_and_best_scores() {
    run_on(RING, "graph", &[]).says("5 D +1 → 6, -1 → 4, ×2 → 10").says("6 W1 +1 → 7, -1 → 5, ×2 → 12*");
    run(&["graph", "cards"]).says("[4, 8] W +4 left (+4) → [8], right (+8) → [4]*");
}

#[test]
fn large_games_are_cut_down_and_say_so() {
    let nim = "start 10^18, 10^18 - 1, 10^17\nmoves -any";
    for game in [nim, "start 0\nmoves +1..3\ntarget = 10^18", "start 0\nmoves +1\ntarget = 10^5"] {
        for (command, format) in [("tree", "text"), ("tree", "svg"), ("graph", "text"), ("graph", "dot")] {
            let run = run_on(game, command, &["--format", format]).exits(0).says("is cut");
            assert!(run.stdout.len() < 200_000);
        }
    }
}

#[test]
fn the_ending_of_the_file_picks_the_format() {
    let sandbox = Sandbox::new();
    for (name, start) in [("a.SVG", "<svg "), ("a.dot", "digraph "), ("a.txt", "Race to 21")] {
        assert_eq!(sandbox.run(&["graph", "race21", "-o", name]).exits(0).stdout, "");
        assert!(sandbox.read(name).starts_with(start));
    }
    sandbox.run(&["tree", "race21", "-o", "a.png"]).exits(2).complains(".svg");
}

#[test]
fn words_from_a_file_stay_text() {
    let game =
        "game «</title><script>&\u{ffff}\\N\u{7}»\nplayers Петя, Ваня\nstart 2\nmove \"<b>\\\": pile -= 1";
    for command in ["tree", "graph"] {
        let svg = run_on(game, command, &["--format", "svg"]).says("&lt;script&gt;&amp;").stdout;
        assert!(!["<script", "<b>", "\u{ffff}", "\u{7}"].iter().any(|raw| svg.contains(raw)), "{svg}");
        run_on(game, command, &["--format", "dot"]).says(r"<script>&amp;�\\N").says(r#"label=" <b>\\ ""#);
    }
}

#[test]
fn positions_neither_overlap_nor_leave_the_picture() {
    let looping = "start 1, 2\nmoves +3, ×2, -7, pass\ntarget ≥ 12";
    let sandbox = Sandbox::new();
    sandbox.file("ring.game", RING).file("looping.game", looping);
    for game in ["race21", "nim", "cards", "kayles", "euclid", "thirty-one", "ring.game", "looping.game"] {
        for command in ["tree", "graph"] {
            let svg = sandbox.run(&[command, game, "--format", "svg"]).exits(0).stdout;
            let nodes = list(&sandbox.run(&[command, game, "--json"]).json(), "nodes").len();
            let (head, drawing) = svg.split_once("<g transform").unwrap();
            let boxes =
                drawing.lines().filter(|line| line.starts_with("<rect") && line.contains("stroke-width"));
            let boxes = boxes.map(|line| ["x", "y", "width", "height"].map(|name| attribute(line, name)));
            let boxes: Vec<_> = boxes.filter(|[.., height]| *height >= 26.0).take(nodes).collect();
            assert_eq!(boxes.len(), nodes);
            for (index, [x, y, width, height]) in boxes.iter().enumerate() {
                assert!(*x >= -1.0 && x + width < attribute(head, "width"), "{command} {game}");
                assert!(*y >= -1.0 && y + height < attribute(head, "height"), "{command} {game}");
                let meets = |[left, top, wide, high]: &[f64; 4]| {
                    *x < left + wide && *left < x + width && *y < top + high && *top < y + height
                };
                assert!(!boxes[..index].iter().any(meets), "{command} {game}");
            }
        }
    }
}
