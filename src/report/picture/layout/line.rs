//! One pile: the positions in a column, with stressed moves as arcs on the right and the others on the left.

use super::{Layout, Place, Point, Route, port};
use crate::report::picture::Picture;
use crate::report::picture::measure::{SPOT_HEIGHT, tag_width};

const ROW: f64 = SPOT_HEIGHT + 14.0;
/// How far the arcs of one side may reach.
const WIDEST: f64 = 300.0;

pub fn lay_out(picture: &Picture, order: &[usize]) -> Layout {
    let (arrows, mut rows) = (&picture.arrows, vec![0; order.len()]);
    order.iter().enumerate().for_each(|(row, &spot)| rows[spot] = row);
    let width = picture.spots.iter().map(|spot| spot.width()).fold(0.0, f64::max);
    let places: Vec<Place> =
        rows.iter().map(|&row| Place { centre: Point::new(0.0, row as f64 * ROW), width }).collect();
    let tag = arrows.iter().map(|arrow| tag_width(&arrow.label)).fold(24.0, f64::max);

    let mut routes = vec![Route::default(); arrows.len()];
    for (is_stressed, side) in [(true, 1.0), (false, -1.0)] {
        let own: Vec<usize> =
            (0..arrows.len()).filter(|&index| arrows[index].is_stressed == is_stressed).collect();
        // Arcs up and down between the same two spots get a reach each.
        let span = |index: usize| {
            let (from, to) = (rows[arrows[index].from], rows[arrows[index].to]);
            (from.abs_diff(to), to < from)
        };
        let mut spans: Vec<_> = own.iter().map(|&index| span(index)).collect();
        spans.sort_unstable();
        spans.dedup();
        let step = (WIDEST / spans.len().max(1) as f64).min(tag + 12.0);
        // Arcs that go up meet a spot above those that go down, and a longer one nearer to the middle.
        let end = |index: usize, spot: usize| {
            let key = |other: usize| {
                let far = rows[arrows[other].from + arrows[other].to - spot];
                (far > rows[spot], std::cmp::Reverse(far), span(other).1 == (far < rows[spot]), other)
            };
            let sharing = own.iter().filter(|&&other| arrows[other].from == spot || arrows[other].to == spot);
            let above = sharing.clone().filter(|&&other| key(other) < key(index)).count();
            let offset = port(above, sharing.count(), SPOT_HEIGHT - 4.0);
            Point::new(side * (width / 2.0 + 1.0), places[spot].centre.y + offset)
        };
        for &index in &own {
            let arrow = &arrows[index];
            let reach = tag / 2.0 + 16.0 + step * spans.partition_point(|other| *other < span(index)) as f64;
            routes[index] = match arrow.from == arrow.to {
                true => Route::around(places[arrow.from]),
                false => arc(end(index, arrow.from), end(index, arrow.to), side * reach),
            };
        }
    }
    Layout { places, routes, ..Layout::default() }.framed(picture)
}

/// Half an ellipse.
fn arc(from: Point, to: Point, reach: f64) -> Route {
    const ROUND: f64 = 0.55;
    let top = Point::new(from.x + reach, from.y.midpoint(to.y));
    let level = |end: Point| Point::new(end.x + reach * ROUND, end.y);
    let upright = |end: Point| Point::new(top.x, top.y + (end.y - top.y) * ROUND);
    let route =
        Route::starting(from).curve_to(level(from), upright(from), top).curve_to(upright(to), level(to), to);
    Route { label: top, ..route }
}
