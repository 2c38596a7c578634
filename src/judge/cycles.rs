//! Finds a way for play to go round in a circle, among the moves that a walk has followed.

use crate::budget::{Budget, Room, Stop};

pub struct Edges {
    /// Where each position's successors end in `successors`.
    ends: Vec<usize>,
    successors: Vec<u32>,
    room: Room,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    New,
    OnPath,
    Done,
}

impl Edges {
    pub fn new(budget: &Budget) -> Edges {
        Edges { ends: Vec::new(), successors: Vec::new(), room: budget.room() }
    }

    /// Of the next position visited.
    pub fn add(&mut self, successors: &[u32]) -> Result<(), Stop> {
        self.room
            .resize(0, 32 * self.ends.len() as u64 + 8 * (self.successors.len() + successors.len()) as u64)?;
        self.successors.extend(successors);
        self.ends.push(self.successors.len());
        Ok(())
    }

    /// The positions of a cycle, beginning with the one that was visited first. Unvisited positions are dead ends.
    pub fn cycle(&self) -> Option<Vec<usize>> {
        let mut marks = vec![Mark::New; self.ends.len()];
        for root in 0..marks.len() {
            let mut path = Vec::from_iter((marks[root] == Mark::New).then(|| (root, self.first_edge(root))));
            while let Some((position, edge)) = path.last_mut() {
                if *edge == self.ends[*position] {
                    marks[*position] = Mark::Done;
                    path.pop();
                    continue;
                }
                marks[*position] = Mark::OnPath;
                let next = self.successors[*edge] as usize;
                *edge += 1;
                match marks.get(next) {
                    Some(Mark::New) => path.push((next, self.first_edge(next))),
                    Some(Mark::OnPath) => {
                        let on_path = path.iter().map(|&(position, _)| position);
                        return self.shortest_round(on_path.skip_while(|&position| position != next).min()?);
                    }
                    _ => {}
                }
            }
        }
        None
    }

    fn first_edge(&self, position: usize) -> usize {
        position.checked_sub(1).map_or(0, |before| self.ends[before])
    }

    fn shortest_round(&self, start: usize) -> Option<Vec<usize>> {
        let mut came_from = indexmap::IndexMap::from([(start, start)]);
        let mut next = 0;
        while let Some((&position, _)) = came_from.get_index(next) {
            next += 1;
            let Some(&end) = self.ends.get(position) else { continue };
            for &successor in &self.successors[self.first_edge(position)..end] {
                if successor as usize == start {
                    let back = |position: &usize| (*position != start).then(|| came_from[position]);
                    let mut round: Vec<usize> = std::iter::successors(Some(position), back).collect();
                    round.reverse();
                    return Some(round);
                }
                came_from.entry(successor as usize).or_insert(position);
            }
        }
        None
    }
}
