//! A document drawn as HTML. All text is escaped.

use super::{Align, Block, Document, Style, Table, Text, diagnostic, harmless};
use crate::catalogue::Language;

/// The look of every class that [`fragment`] uses.
pub const STYLE_SHEET: &str = include_str!("page.css");

/// A whole page that needs no other file. `more_style` is CSS for the document's own sections.
pub fn page(title: &str, document: &Document, more_style: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLE_SHEET}{more_style}</style>\n</head>\n\
         <body>\n<main>\n{}</main>\n</body>\n</html>\n",
        Language::in_use().code(),
        escape(title),
        fragment(document)
    )
}

pub fn fragment(document: &Document) -> String {
    document.blocks.iter().map(|each| block(each) + "\n").collect()
}

/// One line of text, fit for an element or a quoted attribute of HTML or SVG.
pub fn escape(words: &str) -> String {
    html_escape::encode_quoted_attribute(&harmless(words)).into_owned()
}

fn block(block: &Block) -> String {
    let joined = |lines: &[Text], between| lines.iter().map(inline).collect::<Vec<_>>().join(between);
    let escaped = |contents: &str| contents.trim_end().lines().map(escape).collect::<Vec<_>>().join("\n");
    match block {
        Block::Heading(text) => format!("<h2>{}</h2>", inline(text)),
        Block::Subheading(text) => format!("<h3>{}</h3>", inline(text)),
        Block::Paragraph(lines) => format!("<p>{}</p>", joined(lines, "<br>\n")),
        Block::List { items, .. } if items.is_empty() => String::new(),
        Block::List { numbered, items } => {
            let tag = if *numbered { "ol" } else { "ul" };
            format!("<{tag}>\n<li>{}</li>\n</{tag}>", joined(items, "</li>\n<li>"))
        }
        Block::Table(each) => table(each),
        Block::Preformatted(lines) => format!("<pre>{}</pre>", joined(lines, "\n")),
        Block::Verbatim(contents) => format!("<pre>{}</pre>", escaped(contents)),
        Block::Diagnostic(problem) => {
            let severity = format!("{:?}", problem.severity).to_lowercase();
            let drawn = escaped(&diagnostic::render(problem, false));
            format!("<pre class=\"diagnostic {severity}\">{drawn}</pre>")
        }
        Block::Svg(markup) => format!("<figure>{markup}</figure>"),
        Block::Section { class, body } => {
            format!("<section class=\"{class}\">\n{}</section>", fragment(body))
        }
        Block::PageBreak => "<hr class=\"page-break\">".to_string(),
    }
}

fn inline(text: &Text) -> String {
    let runs = text.0.iter().map(|run| match (run.style, escape(&run.words)) {
        (Style::Plain, words) => words,
        (Style::Strong, words) => format!("<strong>{words}</strong>"),
        (Style::Code, words) => format!("<code>{words}</code>"),
        (style, words) => format!("<span class=\"{}\">{words}</span>", format!("{style:?}").to_lowercase()),
    });
    runs.collect()
}

fn table(table: &Table) -> String {
    let row = |cells: &[Text], header: bool| {
        let cells = cells.iter().enumerate().map(|(column, cell)| {
            let (tag, scope) = match (header, table.grid && column == 0) {
                (true, _) => ("th", " scope=\"col\""),
                (_, true) => ("th", " scope=\"row\""),
                _ => ("td", ""),
            };
            let class = match table.align(column) {
                Align::Left => "",
                Align::Right => " class=\"right\"",
                Align::Centre => " class=\"centre\"",
            };
            format!("<{tag}{scope}{class}>{}</{tag}>", inline(cell))
        });
        format!("<tr>{}</tr>\n", cells.collect::<String>())
    };
    let head = table.header.as_ref().map(|cells| format!("<thead>{}</thead>\n", row(cells, true)));
    let body: String = table.rows.iter().map(|cells| row(cells, false)).collect();
    let class = if table.grid { " class=\"grid\"" } else { "" };
    let head = head.unwrap_or_default();
    format!("<div class=\"table\"><table{class}>\n{head}<tbody>\n{body}</tbody></table></div>")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{code, win};

    #[test]
    fn text_never_becomes_markup() {
        let nasty = "<script>\"&";
        let mut table = Table::grid(Align::Left, Align::Right).header([nasty]);
        table.row([win(nasty), code(nasty)]);
        let mut document = Document::new();
        document.heading(nasty).paragraph(nasty).numbered([nasty]).table(table).preformatted([nasty]);
        let html = page(nasty, document.verbatim(nasty), "");
        assert!(!html.contains("<script"));
        assert_eq!(html.matches("&lt;script&gt;&quot;&amp;").count(), 9);
    }
}
