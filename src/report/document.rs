//! The one model of everything that is shown, in a terminal or on a page.

use super::Text;
use crate::diagnostic::Diagnostic;

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    Heading(Text),
    Subheading(Text),
    /// Each text starts on a new line, and is wrapped.
    Paragraph(Vec<Text>),
    List {
        numbered: bool,
        items: Vec<Text>,
    },
    Table(Table),
    /// Lines in a fixed-width font, never wrapped.
    Preformatted(Vec<Text>),
    /// The text of a file, for standard output: neither wrapped nor indented.
    Verbatim(String),
    Diagnostic(Diagnostic),
    /// Markup that its maker has escaped. A terminal leaves it out.
    Svg(String),
    /// Indented in a terminal. On a page, a `section` of that class.
    Section {
        class: &'static str,
        body: Document,
    },
    PageBreak,
}

impl Document {
    pub fn new() -> Document {
        Document::default()
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn push(&mut self, block: Block) -> &mut Document {
        self.blocks.push(block);
        self
    }

    pub fn append(&mut self, other: Document) -> &mut Document {
        self.blocks.extend(other.blocks);
        self
    }

    pub fn heading(&mut self, text: impl Into<Text>) -> &mut Document {
        self.push(Block::Heading(text.into()))
    }

    pub fn subheading(&mut self, text: impl Into<Text>) -> &mut Document {
        self.push(Block::Subheading(text.into()))
    }

    pub fn paragraph(&mut self, text: impl Into<Text>) -> &mut Document {
        self.push(Block::Paragraph(vec![text.into()]))
    }

    /// A new line of the paragraph just before, or else a new paragraph.
    pub fn line(&mut self, text: impl Into<Text>) -> &mut Document {
        let Some(Block::Paragraph(lines)) = self.blocks.last_mut() else { return self.paragraph(text) };
        lines.push(text.into());
        self
    }

    pub fn list<T: Into<Text>>(&mut self, items: impl IntoIterator<Item = T>) -> &mut Document {
        self.push(Block::List { numbered: false, items: texts(items) })
    }

    pub fn numbered<T: Into<Text>>(&mut self, items: impl IntoIterator<Item = T>) -> &mut Document {
        self.push(Block::List { numbered: true, items: texts(items) })
    }

    pub fn table(&mut self, table: Table) -> &mut Document {
        self.push(Block::Table(table))
    }

    pub fn preformatted<T: Into<Text>>(&mut self, lines: impl IntoIterator<Item = T>) -> &mut Document {
        self.push(Block::Preformatted(texts(lines)))
    }

    pub fn verbatim(&mut self, contents: impl Into<String>) -> &mut Document {
        self.push(Block::Verbatim(contents.into()))
    }

    pub fn diagnostics<'a>(&mut self, all: impl IntoIterator<Item = &'a Diagnostic>) -> &mut Document {
        self.blocks.extend(all.into_iter().cloned().map(Block::Diagnostic));
        self
    }

    pub fn svg(&mut self, markup: impl Into<String>) -> &mut Document {
        self.push(Block::Svg(markup.into()))
    }

    pub fn section(&mut self, class: &'static str, body: Document) -> &mut Document {
        self.push(Block::Section { class, body })
    }

    pub fn page_break(&mut self) -> &mut Document {
        self.push(Block::PageBreak)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
    Centre,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    /// One for each column. The last serves for any further columns.
    pub aligns: Vec<Align>,
    pub header: Option<Vec<Text>>,
    pub rows: Vec<Vec<Text>>,
    /// The first column names the rows. A terminal that is too narrow shows such a table in parts.
    pub grid: bool,
}

impl Table {
    /// In a terminal that is too narrow, the last column is wrapped.
    pub fn new(aligns: impl IntoIterator<Item = Align>) -> Table {
        Table { aligns: aligns.into_iter().collect(), ..Table::default() }
    }

    /// A strip or a grid: like columns, after one that names the rows.
    pub fn grid(names: Align, cells: Align) -> Table {
        Table { grid: true, ..Table::new([names, cells]) }
    }

    pub fn header<T: Into<Text>>(mut self, cells: impl IntoIterator<Item = T>) -> Table {
        self.header = Some(texts(cells));
        self
    }

    pub fn row<T: Into<Text>>(&mut self, cells: impl IntoIterator<Item = T>) -> &mut Table {
        self.rows.push(texts(cells));
        self
    }

    pub fn align(&self, column: usize) -> Align {
        self.aligns.get(column).or(self.aligns.last()).copied().unwrap_or(Align::Left)
    }
}

fn texts<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Vec<Text> {
    items.into_iter().map(Into::into).collect()
}
