//! A picture as SVG. It has no ids, styles or scripts, so it can stand inside a page beside others.
//! Its colours are for white paper, and a page can repaint them by their classes.

use super::colour::{BAND, Colour, FAINT, INK, PAPER, RULE, THIN_LINE};
use super::layout::{Layout, Point, Route};
use super::measure::{LABEL_SIZE, MARK_GAP, SMALL_SIZE, SPOT_HEIGHT, TAG_HEIGHT, tag_width, width, wrap};
use super::{FONT, Picture, Spot, clipped};
use crate::catalogue::Message;
use crate::report::html::escape;

const MARGIN: f64 = 24.0;
const NARROWEST: f64 = 440.0;
const WIDEST_PROSE: f64 = 900.0;
const TITLE_SIZE: f64 = 20.0;
const KEY_ROW: f64 = 32.0;
const BOLD: &str = " font-weight=\"bold\"";
const CENTRED: &str = " text-anchor=\"middle\"";

#[derive(Default)]
struct Canvas(Vec<String>);

impl Picture {
    pub fn svg(&self) -> String {
        let (layout, mut canvas) = (Layout::of(self), Canvas::default());
        let room = layout.size.x.max(NARROWEST);
        let mut y = MARGIN;
        let headings = [(&self.title, TITLE_SIZE, INK, BOLD), (&self.caption, LABEL_SIZE, FAINT, "")];
        for (words, size, colour, weight) in headings {
            for line in wrap(words, size * 1.06, room.min(WIDEST_PROSE)) {
                canvas.text(Point::new(MARGIN, y + size / 2.0), &line, size, colour, weight);
                y += size * 1.45;
            }
        }
        let left = MARGIN + (room - layout.size.x) / 2.0;
        canvas.0.push(format!("<g transform=\"translate({left:.0} {:.0})\">", y + 16.0));
        self.draw(&layout, &mut canvas);
        canvas.0.push("</g>".into());
        let bottom = self.draw_key(y + 16.0 + layout.size.y + 16.0, room, &mut canvas);
        let (width, height) = (room + 2.0 * MARGIN, bottom + MARGIN / 2.0);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" font-family=\"{FONT}\" role=\"img\" class=\"picture\">\n\
             <title>{}</title>\n<rect width=\"100%\" height=\"100%\" {}/>\n{}\n</svg>\n",
            escape(if self.title.is_empty() { &self.caption } else { &self.title }),
            PAPER.fill(),
            canvas.0.join("\n")
        )
    }

    fn draw(&self, layout: &Layout, canvas: &mut Canvas) {
        for (index, column) in layout.columns.iter().enumerate() {
            if index % 2 == 1 {
                let middle = Point::new(column.middle, layout.size.y / 2.0);
                canvas.rectangle(middle, column.width, layout.size.y, 6.0, &BAND.fill());
            }
            canvas.text(
                Point::new(column.middle, 15.0),
                &column.heading[0],
                SMALL_SIZE + 1.0,
                INK,
                &format!("{CENTRED}{BOLD}"),
            );
            canvas.text(Point::new(column.middle, 31.0), &column.heading[1], SMALL_SIZE, FAINT, CENTRED);
        }
        let routes = |stressed: bool| {
            self.arrows.iter().zip(&layout.routes).filter(move |(arrow, _)| arrow.is_stressed == stressed)
        };
        for (arrow, route) in routes(false).chain(routes(true)) {
            let (from, to) = (&self.spots[arrow.from].label, &self.spots[arrow.to].label);
            canvas
                .0
                .push(format!("<g><title>{}</title>", escape(&format!("{from} → {to}: {}", arrow.label))));
            canvas.arrow(route, arrow.is_stressed);
            canvas.0.push("</g>".into());
        }
        let mut tags: Vec<(Point, f64)> = Vec::new();
        for (arrow, route) in routes(true).chain(routes(false)).filter(|(arrow, _)| self.is_labelled(arrow)) {
            let (at, wide) = (route.label, tag_width(&arrow.label));
            let covers = |&(other, width): &(Point, f64)| {
                (other.x - at.x).abs() < (width + wide) / 2.0 - 1.0
                    && (other.y - at.y).abs() < TAG_HEIGHT - 2.0
            };
            if layout.columns.is_empty() {
                if tags.iter().any(covers) {
                    continue;
                }
                canvas.rectangle(at, wide, TAG_HEIGHT - 2.0, 5.0, &PAPER.fill());
                tags.push((at, wide));
            }
            let (colour, weight) = if arrow.is_stressed { (INK, BOLD) } else { (FAINT, "") };
            canvas.text(at, &arrow.label, SMALL_SIZE, colour, &format!("{CENTRED}{weight}"));
        }
        for (spot, place) in self.spots.iter().zip(&layout.places) {
            canvas.spot(spot, place.centre, place.width);
        }
    }

    /// Gives the height at which the key ends.
    fn draw_key(&self, top: f64, room: f64, canvas: &mut Canvas) -> f64 {
        canvas.rectangle(Point::new(MARGIN + room / 2.0, top), room, 1.0, 0.0, &RULE.fill());
        let mut pen = Point::new(MARGIN, top + 26.0);
        // Writes a meaning, and gives the middle of the room left before it for its sample.
        let mut entry = |canvas: &mut Canvas, sample: f64, meaning: &Message| {
            let meaning = &meaning.plain();
            let needed = sample + width(meaning, SMALL_SIZE);
            if pen.x + needed > MARGIN + room {
                pen = Point::new(MARGIN, pen.y + KEY_ROW);
            }
            canvas.text(Point::new(pen.x + sample, pen.y), meaning, SMALL_SIZE, FAINT, "");
            pen.x += needed + 16.0;
            Point::new(pen.x - needed - 16.0 + sample / 2.0 - 4.0, pen.y)
        };
        let mut last = Point::default();
        for (spot, meaning) in self.key() {
            last = entry(canvas, 42.0, &meaning);
            canvas.spot(&spot, last, 32.0);
        }
        if self.arrows.iter().any(|arrow| arrow.is_stressed) {
            last = entry(canvas, 42.0, &self.stress);
            let (from, to) = (Point::new(last.x - 16.0, last.y), Point::new(last.x + 16.0, last.y));
            canvas.arrow(&Route::starting(from).line_to(to), true);
        }
        if let Some(meaning) = self.numbers_in_words() {
            last = entry(canvas, 0.0, &meaning);
        }
        last.y + KEY_ROW / 2.0
    }
}

impl Canvas {
    /// `at` is level with the middle of the letters.
    fn text(&mut self, at: Point, words: &str, size: f64, colour: Colour, more: &str) {
        if !words.trim().is_empty() {
            let (x, y, words) = (at.x, at.y + 0.35 * size, escape(words).replace("  ", "\u{a0}\u{a0}"));
            self.0.push(format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size}\" {}{more}>{words}</text>",
                colour.fill()
            ));
        }
    }

    fn rectangle(&mut self, middle: Point, width: f64, height: f64, radius: f64, paint: &str) {
        let (x, y) = (middle.x - width / 2.0, middle.y - height / 2.0);
        self.0.push(format!(
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{radius}\" {paint}/>"
        ));
    }

    fn spot(&mut self, spot: &Spot, at: Point, wide: f64) {
        let look = spot.look();
        let radius = if look.is_round { SPOT_HEIGHT / 2.0 } else { 3.0 };
        let dashes = if look.is_dashed { " stroke-dasharray=\"4 2.5\"" } else { "" };
        let paint = |fill: Colour| format!("{} stroke-width=\"1.2\"{dashes}", fill.fill_within(look.edge));
        if spot.is_over {
            self.rectangle(at, wide, SPOT_HEIGHT + 2.0, radius + 1.0, &paint(PAPER));
            self.rectangle(at, wide - 6.0, SPOT_HEIGHT - 4.0, radius - 2.0, &paint(look.fill));
        } else {
            self.rectangle(at, wide, SPOT_HEIGHT, radius, &paint(look.fill));
        }
        let (label, tail) = spot.widths();
        self.text(
            Point::new(at.x - tail / 2.0, at.y),
            &spot.label,
            LABEL_SIZE,
            look.ink,
            &format!("{CENTRED}{BOLD}"),
        );
        self.text(
            Point::new(at.x + (label + MARK_GAP) / 2.0, at.y + 0.7),
            &spot.tail(),
            SMALL_SIZE,
            look.ink,
            CENTRED,
        );
        let (colour, weight) = if spot.is_over { (INK, BOLD) } else { (FAINT, "") };
        self.text(
            Point::new(at.x + wide / 2.0 + 7.0, at.y),
            &clipped(&spot.note),
            SMALL_SIZE,
            colour,
            weight,
        );
        if !spot.badge.is_empty() {
            let corner = Point::new(at.x + wide / 2.0 - 1.0, at.y - SPOT_HEIGHT / 2.0);
            self.rectangle(corner, width(&spot.badge, 11.0) + 8.0, 16.0, 8.0, &PAPER.fill_within(INK));
            self.text(corner, &spot.badge, 11.0, INK, &format!("{CENTRED}{BOLD}"));
        }
    }

    fn arrow(&mut self, route: &Route, is_stressed: bool) {
        let (colour, thickness, head) = if is_stressed { (INK, 2.2, 8.0) } else { (THIN_LINE, 1.0, 6.0) };
        let (mut points, shown) =
            (route.points.clone(), |point: &Point| format!("{:.1},{:.1}", point.x, point.y));
        let Some(tip) = points.pop() else { return };
        let Some(behind) = points.iter().rev().find(|point| point.distance(tip) > 1.0) else { return };
        let length = behind.distance(tip);
        let (x, y) = (head * (tip.x - behind.x) / length, head * (tip.y - behind.y) / length);
        let wing = |side: f64| Point::new(tip.x - x + side * y, tip.y - y - side * x);
        // The line stops inside the head, so that the tip stays sharp.
        points.push(Point::new(tip.x - 0.8 * x, tip.y - 0.8 * y));
        let curves: Vec<String> = points[1..].iter().map(shown).collect();
        self.0.push(format!(
            "<path d=\"M{} C{}\" {} stroke-width=\"{thickness}\"/>\
             <polygon points=\"{}\" {}/>",
            shown(&points[0]),
            curves.join(" "),
            colour.stroke(),
            [tip, wing(0.45), wing(-0.45)].each_ref().map(shown).join(" "),
            colour.fill()
        ));
    }
}
