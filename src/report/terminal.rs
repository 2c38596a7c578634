//! A document drawn as text for a terminal.

use anstyle::AnsiColor;
use textwrap::core::display_width;

use super::{Align, Block, Document, Style, Table, Text, diagnostic, harmless};

/// Prose is hard to read in longer lines than this, however wide the terminal.
const WIDEST_PROSE: usize = 100;
const NARROWEST_COLUMN: usize = 20;
/// Code up to this long is kept on one line.
const LONGEST_UNBROKEN: usize = 40;
const UNBREAKABLE_SPACE: &str = "\u{a0}";
const INDENT: &str = "  ";
/// Between the columns of a table.
const GAP: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    pub width: usize,
    pub colour: bool,
}

impl Terminal {
    pub const PLAIN: Terminal = Terminal { width: 80, colour: false };

    pub fn draw(self, document: &Document) -> String {
        self.lines(document).iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    pub fn paint(self, text: &Text) -> String {
        text.0.iter().map(|run| self.styled(run.style, harmless(&run.words))).collect()
    }

    pub fn styled(self, style: Style, words: String) -> String {
        let look = if self.colour && !words.is_empty() { look(style) } else { anstyle::Style::new() };
        if look.is_plain() { words } else { format!("{look}{words}{look:#}") }
    }

    fn lines(self, document: &Document) -> Vec<String> {
        let mut lines = Vec::new();
        let mut previous = None;
        for block in &document.blocks {
            let drawn = self.block(block);
            if drawn.is_empty() {
                continue;
            }
            if previous.is_some_and(|previous| !belong_together(previous, block)) {
                lines.push(String::new());
            }
            lines.extend(drawn);
            previous = Some(block);
        }
        lines
    }

    fn block(self, block: &Block) -> Vec<String> {
        let prose = self.width.min(WIDEST_PROSE);
        let inner = Terminal { width: self.width.saturating_sub(INDENT.len()), ..self };
        match block {
            Block::Heading(text) | Block::Subheading(text) => {
                self.wrap(&stressed(text, Style::Strong), prose)
            }
            Block::Paragraph(lines) => lines.iter().flat_map(|line| self.wrap(line, prose)).collect(),
            Block::List { numbered, items } => indented(inner.list(*numbered, items)),
            Block::Table(table) => indented(inner.table(table)),
            Block::Preformatted(lines) => indented(lines.iter().map(|line| self.paint(line)).collect()),
            Block::Verbatim(contents) => contents.lines().map(harmless).collect(),
            Block::Diagnostic(problem) => {
                diagnostic::render(problem, self.colour).trim_end().lines().map(String::from).collect()
            }
            Block::Section { body, .. } => indented(inner.lines(body)),
            Block::Svg(_) | Block::PageBreak => Vec::new(),
        }
    }

    fn wrap(self, text: &Text, width: usize) -> Vec<String> {
        let runs = text.0.iter().map(|run| {
            let words = harmless(&run.words);
            let whole = run.style == Style::Code && words.chars().count() <= LONGEST_UNBROKEN;
            self.styled(run.style, if whole { words.replace(' ', UNBREAKABLE_SPACE) } else { words })
        });
        let options = textwrap::Options::new(width.max(NARROWEST_COLUMN))
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let painted: String = runs.collect();
        textwrap::wrap(&painted, options).iter().map(|line| line.replace(UNBREAKABLE_SPACE, " ")).collect()
    }

    fn list(self, numbered: bool, items: &[Text]) -> Vec<String> {
        let mark = |number: usize| if numbered { format!("{number}. ") } else { "- ".to_string() };
        let hang = mark(items.len()).len();
        let mut lines = Vec::new();
        for (number, item) in (1..).zip(items) {
            let mut mark = mark(number);
            for line in self.wrap(item, self.width.min(WIDEST_PROSE).saturating_sub(hang)) {
                lines.push(format!("{:>hang$}{line}", std::mem::take(&mut mark)));
            }
        }
        lines
    }

    fn table(self, table: &Table) -> Vec<String> {
        let header =
            table.header.iter().map(|row| row.iter().map(|cell| stressed(cell, Style::Faint)).collect());
        let rows: Vec<Vec<Text>> = header.chain(table.rows.iter().cloned()).collect();
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let width_of = |cell: &Text| display_width(&Terminal::PLAIN.paint(cell));
        let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(width_of).max().unwrap_or(0);
        let widths: Vec<usize> = (0..columns).map(widest).collect();
        let is_tight = table.grid && widths.iter().map(|width| width + GAP).sum::<usize>() > self.width + GAP;
        let gap = if is_tight && table.header.is_some() { 1 } else { GAP };
        let parts = if table.grid { self.parts(&widths, gap) } else { vec![(0..columns).collect()] };
        let drawn = parts.iter().map(|part| {
            rows.iter().flat_map(|row| self.row(table, row, part, &widths, gap)).collect::<Vec<String>>()
        });
        drawn.collect::<Vec<_>>().join(&String::new())
    }

    /// The columns of each part of a grid. Every part starts with the column of names.
    fn parts(self, widths: &[usize], gap: usize) -> Vec<Vec<usize>> {
        let Some(&names) = widths.first() else { return Vec::new() };
        let (mut parts, mut part, mut used) = (Vec::new(), vec![0], names);
        for (column, width) in widths.iter().enumerate().skip(1) {
            if part.len() > 1 && used + gap + width > self.width {
                parts.push(std::mem::replace(&mut part, vec![0]));
                used = names;
            }
            part.push(column);
            used += gap + width;
        }
        parts.push(part);
        parts
    }

    fn row(
        self,
        table: &Table,
        row: &[Text],
        columns: &[usize],
        widths: &[usize],
        gap: usize,
    ) -> Vec<String> {
        let mut line = String::new();
        for (&column, cell) in columns.iter().filter_map(|column| Some((column, row.get(*column)?))) {
            let align = table.align(column);
            if !table.grid && column + 1 == widths.len() && align == Align::Left {
                let hang = display_width(&line);
                let wrapped = self.wrap(cell, self.width.saturating_sub(hang));
                return wrapped
                    .iter()
                    .map(|rest| format!("{:hang$}{rest}", std::mem::take(&mut line)))
                    .collect();
            }
            let painted = self.paint(cell);
            let spare = widths[column].saturating_sub(display_width(&painted));
            let before = match align {
                Align::Left => 0,
                Align::Right => spare,
                Align::Centre => spare / 2,
            };
            line.extend([" ".repeat(before), painted, " ".repeat(spare - before + gap)]);
        }
        vec![line]
    }
}

fn look(style: Style) -> anstyle::Style {
    match style {
        Style::Plain => anstyle::Style::new(),
        Style::Strong => anstyle::Style::new().bold(),
        Style::Faint => anstyle::Style::new().dimmed(),
        Style::Code => AnsiColor::Cyan.on_default(),
        Style::Win | Style::Good => AnsiColor::Green.on_default(),
        Style::Loss | Style::Bad => AnsiColor::Red.on_default().bold(),
        Style::Draw | Style::Doubt => AnsiColor::Yellow.on_default(),
    }
}

/// Whether the second block follows the first with no empty line.
fn belong_together(first: &Block, second: &Block) -> bool {
    let introduced = matches!(
        second,
        Block::List { .. } | Block::Table(_) | Block::Preformatted(_) | Block::Section { .. }
    );
    match first {
        Block::Subheading(_) => true,
        Block::Paragraph(_) if matches!(second, Block::Section { .. }) => true,
        Block::Paragraph(lines) => introduced && lines.last().is_some_and(|line| line.plain().ends_with(':')),
        _ => false,
    }
}

/// Gives the plain runs a style.
fn stressed(text: &Text, style: Style) -> Text {
    let mut text = text.clone();
    text.0.iter_mut().filter(|run| run.style == Style::Plain).for_each(|run| run.style = style);
    text
}

fn indented(lines: Vec<String>) -> Vec<String> {
    lines.into_iter().map(|line| format!("{INDENT}{line}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{code, strong, text};

    #[test]
    fn wraps_between_words_and_keeps_code_whole() {
        let mut document = Document::new();
        document.paragraph(text!["The losing totals: ", code("total mod 4 = 1"), "."]);
        let narrow = Terminal { width: 26, colour: false };
        assert_eq!(narrow.draw(&document), "The losing totals:\ntotal mod 4 = 1.\n");
    }

    #[test]
    fn aligns_by_width_on_the_screen() {
        let mut table = Table::new([Align::Left, Align::Right]);
        table.row(["Петя", "1"]).row(["小明", "20"]).row(["Al", "300"]);
        let drawn = Terminal::PLAIN.draw(Document::new().table(table));
        assert_eq!(drawn, "  Петя    1\n  小明   20\n  Al    300\n");
    }

    #[test]
    fn shows_a_wide_grid_in_parts() {
        let mut table = Table::grid(Align::Left, Align::Right);
        table.row(["n", "10", "11", "12"]);
        let narrow = Terminal { width: 11, colour: false };
        assert_eq!(narrow.draw(Document::new().table(table)), "  n  10  11\n\n  n  12\n");
    }

    #[test]
    fn control_characters_never_pass() {
        let nasty = "a\u{1b}[2J\u{9b}\u{7}\u{202e}b";
        let mut table = Table::new([Align::Right]);
        table.row([nasty]);
        let mut document = Document::new();
        document.heading(nasty).paragraph(strong(nasty)).list([nasty]).table(table);
        document.preformatted([nasty]).verbatim(nasty);
        let drawn = Terminal::PLAIN.draw(&document);
        assert!(drawn.chars().all(|c| c == '\n' || !c.is_control() && c != '\u{202e}'), "{drawn:?}");
    }
}
