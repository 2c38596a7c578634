//! A tree from left to right: a column for each move, and a row for each leaf.

use super::{Column, Layout, Place, Point, Route};
use crate::report::picture::measure::{SMALL_SIZE, SPOT_HEIGHT, tag_width, width};
use crate::report::picture::{Picture, clipped};

const HEADING: f64 = 46.0;
const ROW: f64 = SPOT_HEIGHT + 8.0;
/// The room for a fork, and at the right of a column.
const FORK: f64 = 12.0;
const PADDING: f64 = 8.0;

/// A parent comes before its children, and arrows are in the order of their parents.
pub fn lay_out(picture: &Picture, headings: &[[String; 2]]) -> Layout {
    let (spots, arrows) = (&picture.spots, &picture.arrows);
    let (mut depths, mut leaves) = (vec![0; spots.len()], vec![0_usize; spots.len()]);
    arrows.iter().for_each(|arrow| depths[arrow.to] = depths[arrow.from] + 1);
    arrows.iter().rev().for_each(|arrow| leaves[arrow.from] += leaves[arrow.to].max(1));
    let heights = heights(picture, &leaves);

    let (mut tags, mut boxes) = (vec![0.0_f64; headings.len()], vec![0.0_f64; headings.len()]);
    for arrow in arrows {
        tags[depths[arrow.to]] = tags[depths[arrow.to]].max(FORK + tag_width(&arrow.label) + 8.0);
    }
    spots.iter().zip(&depths).for_each(|(spot, &depth)| boxes[depth] = boxes[depth].max(spot.width()));
    let (mut columns, mut right) = (Vec::new(), 0.0);
    for (depth, heading) in headings.iter().enumerate() {
        let heading = heading.each_ref().map(|line| clipped(line));
        let least = heading.iter().map(|line| width(line, SMALL_SIZE + 2.0)).fold(0.0, f64::max) + PADDING;
        let width = least.max(tags[depth] + boxes[depth] + PADDING);
        columns.push(Column { middle: right + width / 2.0, width, heading });
        right += width;
    }

    let place = |(&depth, &y): (&usize, &f64)| {
        let Column { middle, width, .. } = columns[depth];
        Place {
            centre: Point::new(middle + width / 2.0 - PADDING - boxes[depth] / 2.0, y),
            width: boxes[depth],
        }
    };
    let places: Vec<Place> = depths.iter().zip(&heights).map(place).collect();
    let routes = arrows.iter().map(|arrow| {
        let column = &columns[depths[arrow.to]];
        route(places[arrow.from], places[arrow.to], column.middle - column.width / 2.0 + FORK / 2.0)
    });
    let notes = spots.iter().zip(&places).map(|(spot, place)| {
        place.centre.x + place.width / 2.0 + PADDING + width(&clipped(&spot.note), SMALL_SIZE * 1.06)
    });
    let size = Point::new(notes.fold(right, f64::max), HEADING + leaves[0].max(1) as f64 * ROW + 4.0);
    Layout { routes: routes.collect(), places, columns, size }
}

/// Leaves fill the rows in order, and a parent stands halfway between its first and last child.
fn heights(picture: &Picture, leaves: &[usize]) -> Vec<f64> {
    let families = || picture.arrows.chunk_by(|a, b| a.from == b.from);
    let mut rows = vec![0; leaves.len()];
    for family in families() {
        let mut row = rows[family[0].from];
        for arrow in family {
            rows[arrow.to] = row;
            row += leaves[arrow.to].max(1);
        }
    }
    let mut heights: Vec<f64> = rows.iter().map(|&row| HEADING + (row as f64 + 0.5) * ROW).collect();
    for family in families().rev() {
        heights[family[0].from] = heights[family[0].to].midpoint(heights[family[family.len() - 1].to]);
    }
    heights
}

/// Along a trunk at `x`, round a corner, and level into the child. The label stands over the last stretch.
fn route(parent: Place, child: Place, x: f64) -> Route {
    let from = Point::new(parent.centre.x + parent.width / 2.0, parent.centre.y);
    let to = Point::new(child.centre.x - child.width / 2.0 - 1.0, child.centre.y);
    let radius = (FORK / 2.0).min((to.y - from.y).abs() / 2.0);
    let (down, corners) = (radius.copysign(to.y - from.y), [Point::new(x, from.y), Point::new(x, to.y)]);
    let mut route = Route::starting(from);
    if radius > 0.0 {
        route = route
            .line_to(Point::new(x - radius, from.y))
            .curve_to(corners[0], corners[0], Point::new(x, from.y + down))
            .line_to(Point::new(x, to.y - down))
            .curve_to(corners[1], corners[1], Point::new(x + radius, to.y));
    }
    Route { label: Point::new((x + to.x) / 2.0 - 1.0, to.y - 10.0), ..route.line_to(to) }
}
