//! Where each spot and arrow of a picture goes, in pixels from its top left corner.

mod layers;
mod line;
mod ranks;
mod tree;

use super::measure::{SPOT_HEIGHT, TAG_HEIGHT, tag_width};
use super::{Picture, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub centre: Point,
    pub width: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Route {
    /// The start, and then three points for each cubic curve.
    pub points: Vec<Point>,
    pub label: Point,
}

/// A level of a tree.
pub struct Column {
    pub middle: f64,
    pub width: f64,
    pub heading: [String; 2],
}

#[derive(Default)]
pub struct Layout {
    /// One for each spot, and for each arrow.
    pub places: Vec<Place>,
    pub routes: Vec<Route>,
    pub columns: Vec<Column>,
    pub size: Point,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    pub fn distance(self, other: Point) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    fn halfway(self, other: Point) -> Point {
        Point::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }
}

impl Route {
    pub fn starting(at: Point) -> Route {
        Route { points: vec![at], label: at }
    }

    fn end(&self) -> Point {
        self.points.last().copied().unwrap_or_default()
    }

    pub fn line_to(self, to: Point) -> Route {
        let middle = self.end().halfway(to);
        self.curve_to(middle, middle, to)
    }

    fn curve_to(mut self, first: Point, second: Point, to: Point) -> Route {
        self.points.extend([first, second, to]);
        self
    }

    /// A bend that leaves at one slope and arrives at another.
    fn bend_to(self, to: Point, [leaving, arriving]: [f64; 2]) -> Route {
        let (from, reach) = (self.end(), (to.x - self.end().x) * 0.4);
        let first = Point::new(from.x + reach, from.y + reach * leaving);
        self.curve_to(first, Point::new(to.x - reach, to.y - reach * arriving), to)
    }

    /// A move that changes nothing: a loop at the right of its spot.
    fn around(place: Place) -> Route {
        let at = |x: f64, y: f64| Point::new(place.centre.x + place.width / 2.0 + x, place.centre.y + y);
        let route = Route::starting(at(-2.0, -6.0)).curve_to(at(30.0, -20.0), at(30.0, 20.0), at(-2.0, 6.0));
        Route { label: at(38.0, 0.0), ..route }
    }
}

impl Layout {
    pub fn of(picture: &Picture) -> Layout {
        match &picture.shape {
            Shape::Tree(headings) => tree::lay_out(picture, headings),
            Shape::Line(order) => line::lay_out(picture, order),
            Shape::Layers => layers::lay_out(picture),
        }
    }

    /// Moves everything to the corner, and takes its size.
    fn framed(mut self, picture: &Picture) -> Layout {
        let spots = self.places.iter().map(|place| (place.centre, place.width, SPOT_HEIGHT));
        let tags = picture
            .arrows
            .iter()
            .zip(&self.routes)
            .map(|(arrow, route)| (route.label, tag_width(&arrow.label), TAG_HEIGHT));
        let bends = self
            .routes
            .iter()
            .flat_map(|route| route.points.iter().step_by(3))
            .map(|&point| (point, 0.0, 0.0));
        let (mut least, mut most) = (Point::new(f64::MAX, f64::MAX), Point::new(f64::MIN, f64::MIN));
        for (at, width, height) in spots.chain(tags).chain(bends) {
            least = Point::new(least.x.min(at.x - width / 2.0), least.y.min(at.y - height / 2.0));
            most = Point::new(most.x.max(at.x + width / 2.0), most.y.max(at.y + height / 2.0));
        }
        self.each_point(|point| Point::new(point.x - least.x, point.y - least.y));
        Layout { size: Point::new(most.x - least.x, most.y - least.y), ..self }
    }

    fn each_point(&mut self, moved: impl Fn(Point) -> Point) {
        let routes =
            self.routes.iter_mut().flat_map(|route| route.points.iter_mut().chain([&mut route.label]));
        self.places
            .iter_mut()
            .map(|place| &mut place.centre)
            .chain(routes)
            .for_each(|point| *point = moved(*point));
    }
}

/// The offset of one of so many arrows that share a side of this length.
fn port(place: usize, count: usize, side: f64) -> f64 {
    let gap = (side / count as f64).min(9.0);
    (place as f64 - (count - 1) as f64 / 2.0) * gap
}
