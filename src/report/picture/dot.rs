//! A picture as a file for Graphviz, which lays it out itself.

use super::colour::{FAINT, INK, THIN_LINE};
use super::{Picture, Shape, Spot, clipped, measure};

impl Picture {
    pub fn dot(&self) -> String {
        let direction = if matches!(self.shape, Shape::Tree(_)) { "LR, ordering=out" } else { "TB" };
        let paragraphs =
            [&self.title, &self.caption, &self.key_in_a_line()].map(|words| measure::wrap(words, 1.0, 45.0));
        let heading: Vec<String> = paragraphs.iter().flatten().map(|line| escaped(line)).collect();
        let mut lines = vec![
            "digraph game {".to_owned(),
            format!(
                "  graph [rankdir={direction}, nodesep=0.15, ranksep=0.3, pad=0.2, fontname=Helvetica, labelloc=t,"
            ),
            format!("         label=\"{}\\n \"];", heading.join("\\n")),
            "  node [shape=box, fontname=Helvetica, fontsize=12, height=0.32, width=0.4];".to_owned(),
            format!(
                "  edge [fontname=Helvetica, fontsize=10, arrowsize=0.6, color=\"{THIN_LINE}\", fontcolor=\"{FAINT}\"];"
            ),
        ];
        lines.extend(
            self.spots.iter().enumerate().map(|(index, spot)| format!("  n{index} [{}];", node(spot))),
        );
        for arrow in &self.arrows {
            let stress = if arrow.is_stressed {
                format!(", weight=9, penwidth=2, color=\"{INK}\", fontcolor=\"{INK}\"")
            } else {
                String::new()
            };
            lines.push(format!(
                "  n{} -> n{} [label=\" {} \"{stress}];",
                arrow.from,
                arrow.to,
                escaped(&arrow.label)
            ));
        }
        lines.join("\n") + "\n}\n"
    }

    fn key_in_a_line(&self) -> String {
        let meanings = self.key().into_iter().map(|(_, meaning)| meaning).chain([self.stress.clone()]);
        let lines = meanings.map(|meaning| meaning.entry("line")).chain(self.numbers_in_words());
        lines.map(|line| line.plain()).collect::<Vec<_>>().join(" ")
    }
}

fn node(spot: &Spot) -> String {
    let look = spot.look();
    let badge = if spot.badge.is_empty() { String::new() } else { format!("({})", spot.badge) };
    let parts = [spot.label.clone(), spot.tail(), badge, clipped(&spot.note)];
    let label = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ");
    let style = if look.is_round {
        ",rounded"
    } else if look.is_dashed {
        ",dashed"
    } else {
        ""
    };
    let border = if spot.is_over { ", peripheries=2" } else { "" };
    format!(
        "label=\"{}\", style=\"filled{style}\", fillcolor=\"{}\", color=\"{}\", fontcolor=\"{}\"{border}",
        escaped(&label),
        look.fill,
        look.edge,
        look.ink
    )
}

/// Graphviz reads `\N` and `&lt;` inside a quoted label.
fn escaped(words: &str) -> String {
    words.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
