//! The colours of a picture. Each has a role, which is also its class in SVG, so that a page can repaint it.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Colour {
    role: &'static str,
    on_white: &'static str,
}

const fn colour(role: &'static str, on_white: &'static str) -> Colour {
    Colour { role, on_white }
}

pub const PAPER: Colour = colour("paper", "#ffffff");
pub const BAND: Colour = colour("band", "#f4f5f7");
pub const RULE: Colour = colour("rule", "#d3d7de");
pub const INK: Colour = colour("ink", "#1f2430");
pub const FAINT: Colour = colour("faint", "#626b7a");
pub const THIN_LINE: Colour = colour("line", "#98a1b0");

/// The inside of a spot, its edge and its letters.
pub const WIN: [Colour; 3] =
    [colour("win", "#eef8f0"), colour("win-edge", "#2c7d4c"), colour("win-ink", "#124d2b")];
pub const LOSS: [Colour; 3] =
    [colour("loss", "#a8322a"), colour("loss-edge", "#a8322a"), colour("loss-ink", "#ffffff")];
pub const DRAW: [Colour; 3] =
    [colour("draw", "#fdf1cf"), colour("draw-edge", "#855b00"), colour("draw-ink", "#5c3f00")];
pub const UNKNOWN: [Colour; 3] = [PAPER, THIN_LINE, INK];

/// The attributes of an SVG shape.
impl Colour {
    pub fn fill(self) -> String {
        format!("class=\"fill-{}\" fill=\"{self}\"", self.role)
    }

    pub fn stroke(self) -> String {
        format!("class=\"stroke-{}\" fill=\"none\" stroke=\"{self}\"", self.role)
    }

    pub fn fill_within(self, edge: Colour) -> String {
        format!("class=\"fill-{} stroke-{}\" fill=\"{self}\" stroke=\"{edge}\"", self.role, edge.role)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.on_white)
    }
}
