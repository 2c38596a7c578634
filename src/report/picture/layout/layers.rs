//! Any graph, in ranks that run down the page or across it, whichever fits a page better.
//!
//! All is worked out with `x` along the arrows and `y` across them, and turned at the end.

use super::ranks::{Ranks, mean};
use super::{Layout, Place, Point, Route, port};
use crate::report::picture::Picture;
use crate::report::picture::measure::{SPOT_HEIGHT, TAG_HEIGHT, tag_width};

const ROUNDS: usize = 40;
/// The room across for an arrow that is only passing, and between other things.
const LANE: f64 = 10.0;
const GAP: f64 = 12.0;

pub fn lay_out(picture: &Picture) -> Layout {
    let ranks = Ranks::of(picture);
    let [down, across] = [true, false].map(|is_downward| oriented(picture, &ranks, is_downward));
    // How much it must shrink to fit a page, upright or on its side.
    let shrinking =
        |Point { x, y }: Point| (x / 760.0).max(y / 1050.0).min((x / 1150.0).max(y / 700.0)).max(1.0);
    if shrinking(down.size) <= shrinking(across.size) { down } else { across }
}

fn oriented(picture: &Picture, ranks: &Ranks, is_downward: bool) -> Layout {
    let turned = |Point { x, y }: Point| if is_downward { Point::new(y, x) } else { Point::new(x, y) };

    // The size of each item, with the room around it across the arrows.
    let mut sizes = vec![Point::new(0.0, LANE); ranks.rank_of.len()];
    let padded = |width: f64, height: f64, gap: f64| {
        let size = turned(Point::new(width, height));
        Point::new(size.x, size.y + gap)
    };
    picture
        .spots
        .iter()
        .zip(&mut sizes)
        .for_each(|(spot, size)| *size = padded(spot.width(), SPOT_HEIGHT, GAP));
    for (arrow, chain) in picture.arrows.iter().zip(&ranks.chains) {
        if chain.is_empty() && is_downward {
            sizes[arrow.from].y += 2.0 * (24.0 + tag_width(&arrow.label));
        } else if !chain.is_empty() && picture.is_labelled(arrow) {
            sizes[chain[1]] = padded(tag_width(&arrow.label), TAG_HEIGHT, 3.0);
        }
    }
    let across = spread(ranks, &sizes);
    let bands = bands(ranks, &sizes, &across, if is_downward { 0.2 } else { 0.6 });
    let centre = |item: usize| {
        Point::new(bands[ranks.rank_of[item]].0.midpoint(bands[ranks.rank_of[item]].1), across[item])
    };

    // Where an arrow meets a spot: beside the others there, in the order of where they go.
    let end = |spot: usize, side: usize, next: usize| {
        let sharing = &ranks.neighbours[side][spot];
        let before = sharing.iter().filter(|&&other| across[other] < across[next]).count();
        let size = turned(Point::new(picture.spots[spot].width(), SPOT_HEIGHT));
        let offset = port(before, sharing.len(), size.y - if is_downward { 18.0 } else { 8.0 });
        Point::new(
            centre(spot).x + (size.x / 2.0 + 1.0) * if side == 0 { -1.0 } else { 1.0 },
            across[spot] + offset,
        )
    };
    let routes = picture.arrows.iter().zip(&ranks.chains).map(|(arrow, chain)| {
        let mut items = chain.clone();
        items.sort_by_key(|&item| ranks.rank_of[item]);
        let [first, between @ .., last] = &items[..] else { return Route::default() };
        let (from, to) = (end(*first, 1, between[0]), end(*last, 0, between[between.len() - 1]));
        let mut route =
            Route::starting(from).line_to(Point::new(bands[ranks.rank_of[*first]].1 + 6.0, from.y));
        let mut leaving = 0.0;
        for &item in between {
            let (near, far) = bands[ranks.rank_of[item]];
            let arriving = slope(ranks, item, &bands, &across);
            route = match ranks.rank_of[item] % 2 {
                1 => route.bend_to(centre(item), [leaving, arriving]),
                _ => route
                    .bend_to(Point::new(near, across[item]), [leaving, 0.0])
                    .line_to(Point::new(far, across[item])),
            };
            leaving = arriving;
        }
        route =
            route.bend_to(Point::new(bands[ranks.rank_of[*last]].0 - 6.0, to.y), [leaving, 0.0]).line_to(to);
        if *first != arrow.from {
            route.points.reverse();
        }
        Route { label: centre(chain[1]), ..route }
    });
    let places = picture
        .spots
        .iter()
        .enumerate()
        .map(|(index, spot)| Place { centre: centre(index), width: spot.width() });
    let mut layout = Layout { routes: routes.collect(), places: places.collect(), ..Layout::default() };
    layout.each_point(turned);
    for (arrow, route) in
        picture.arrows.iter().zip(&mut layout.routes).filter(|(arrow, _)| arrow.from == arrow.to)
    {
        *route = Route::around(layout.places[arrow.from]);
    }
    layout.framed(picture)
}

/// How steeply an arrow goes through a waypoint. It is level among spots, where arrows join, and where it turns.
fn slope(ranks: &Ranks, item: usize, bands: &[(f64, f64)], across: &[f64]) -> f64 {
    let rank = ranks.rank_of[item];
    let ([before], [after], 1) = (&ranks.neighbours[0][item][..], &ranks.neighbours[1][item][..], rank % 2)
    else {
        return 0.0;
    };
    let middle = bands[rank].0.midpoint(bands[rank].1);
    let rising = (across[item] - across[*before]) / (middle - bands[rank - 1].1);
    let going_on = (across[*after] - across[item]) / (bands[rank + 1].0 - middle);
    if rising * going_on > 0.0 { 3.0 * rising * going_on / (rising + going_on) } else { 0.0 }
}

/// Where each rank begins and ends. The further that arrows must swerve, the more room they get.
fn bands(ranks: &Ranks, sizes: &[Point], across: &[f64], ease: f64) -> Vec<(f64, f64)> {
    let mut end = 0.0;
    let band = |rank: &Vec<usize>| {
        let swerves = rank.iter().flat_map(|&item| {
            ranks.neighbours[0][item].iter().map(move |&from| (across[item] - across[from]).abs())
        });
        let begin = end + (swerves.fold(0.0, f64::max) * ease).clamp(22.0, 90.0);
        end = begin + rank.iter().map(|&item| sizes[item].x).fold(0.0, f64::max);
        (begin, end)
    };
    ranks.ranks.iter().map(band).collect()
}

/// The place of each item across its rank: as near to its neighbours as the others allow.
fn spread(ranks: &Ranks, sizes: &[Point]) -> Vec<f64> {
    let mut across = vec![0.0; sizes.len()];
    for round in 0..ROUNDS {
        let count = ranks.ranks.len();
        for step in 0..count {
            let rank = &ranks.ranks[if round % 2 == 0 { step } else { count - 1 - step }];
            let wish = |&item: &usize| {
                let sides = ranks
                    .neighbours
                    .iter()
                    .filter_map(|side| mean(side[item].iter().map(|&other| across[other])));
                (mean(sides).unwrap_or(across[item]), sizes[item].y)
            };
            let places = packed(&rank.iter().map(wish).collect::<Vec<_>>());
            rank.iter().zip(places).for_each(|(&item, place)| across[item] = place);
        }
    }
    across
}

/// For things in a row, each with a wished place and a width: the nearest places at which none overlap.
fn packed(wishes: &[(f64, f64)]) -> Vec<f64> {
    // Things that touch move as one block: the sum of the shifts that they wish for, and their number.
    let (mut blocks, mut tight, mut end) = (Vec::<(f64, usize)>::new(), Vec::new(), 0.0);
    for &(wish, width) in wishes {
        tight.push(end + width / 2.0);
        let mut block = (wish - end - width / 2.0, 1);
        while let Some(last) = blocks.pop_if(|last| last.0 / last.1 as f64 > block.0 / block.1 as f64) {
            block = (block.0 + last.0, block.1 + last.1);
        }
        blocks.push(block);
        end += width;
    }
    let shifts = blocks.iter().flat_map(|&(sum, count)| std::iter::repeat_n(sum / count as f64, count));
    shifts.zip(tight).map(|(shift, place)| place + shift).collect()
}
