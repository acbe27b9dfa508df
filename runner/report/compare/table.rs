//! A comparison as tables: for the terminal, and in Markdown.

use std::path::Path;

use console::{Alignment, Style, measure_text_width, pad_str, style};

use super::comparison::{ComparedCase, Comparison, Conclusion};
use super::kind::ComparisonKind;
use crate::base::print;
use crate::base::text::{inline, number};
use crate::report::github::Actions;
use crate::report::markdown::Markdown;
use crate::results::answer::Answer;
use crate::results::{SpecPlace, folder};

/// The terminal shows every divergence, and this many rows of each other table.
const ROWS: usize = 100;
/// A longer cell pushes its own row out of line, and not the whole table.
const COLUMN_WIDTH: usize = 80;

impl Comparison<'_> {
    /// Prints the comparison, whose files are in `out`. Under GitHub Actions it also marks each divergence's spec.
    pub fn print(&self, out: &Path) {
        let runs = self.labels.iter().zip(self.sides);
        let runs =
            runs.map(|(label, side)| vec![style(label).bold().to_string(), inline(&side.run.describe()).into_owned()]);
        let mut lines = vec!["Comparing".to_owned()];
        lines.extend(align(runs.collect()));

        let mut table = |kind: ComparisonKind, header: Vec<&str>, mut rows: Vec<Vec<String>>| {
            if rows.is_empty() {
                return;
            }
            let left_out = if kind == ComparisonKind::Divergence { 0 } else { rows.len().saturating_sub(ROWS) };
            rows.truncate(rows.len() - left_out);
            rows.insert(0, header.into_iter().map(|name| style(name).dim().to_string()).collect());
            lines.push(format!("\n{}", style(kind.meaning()).bold()));
            lines.extend(align(rows));
            lines.extend((left_out > 0).then(|| format!("  and {} more", number(left_out as u64))));
        };
        table(ComparisonKind::OneSided, vec!["cases", "reason"], self.one_sided_rows());
        // The most urgent kinds come last, next to the conclusion.
        for kind in ComparisonKind::DIFFERENCES.into_iter().rev() {
            table(kind, self.header(), self.of_kind(kind).map(cells).collect());
        }

        lines.push(String::new());
        lines.extend(self.warnings().iter().map(|warning| format!("{} {warning}", style("warning:").yellow().bold())));
        let colour = if self.conclusion() == Conclusion::Agreed { Style::new().green() } else { Style::new().red() };
        lines.push(format!("{}: {} ({})", colour.bold().apply_to(self.title()), self.extent(), self.tally()));
        lines.push(format!("Reports: {}", out.join(folder::PAGE).display()));
        print::print(&lines.join("\n"));

        if let Some(mut actions) = Actions::detect() {
            for (entry, worst) in
                self.of_kind(ComparisonKind::Divergence).filter_map(|entry| Some((entry, entry.worst()?)))
            {
                let spec = SpecPlace { file: worst.file.to_string(), line: worst.line };
                actions.annotate(&spec, &format!("divergence {}", entry.id), &self.reason(entry));
            }
            actions.summarize(&self.markdown());
        }
    }

    pub(super) fn markdown(&self) -> String {
        let mut page = Markdown::new(&format!("hipspec comparison: {}", self.title()));
        page.paragraph(&format!("{}: {}.", self.extent(), self.tally()));
        for warning in self.warnings() {
            page.paragraph(&format!("Warning: {warning}"));
        }
        let runs = self.labels.iter().zip(self.sides).map(|(label, side)| vec![label.clone(), side.run.describe()]);
        page.table("Runs", &["run", "ran on"], runs, self.sides.len() as u64);
        let header = [self.header(), vec!["why"]].concat();
        for kind in ComparisonKind::DIFFERENCES {
            let rows = self.of_kind(kind).map(|entry| [cells(entry), vec![self.reason(entry)]].concat());
            page.table(kind.meaning(), &header, rows, self.count(kind));
        }
        let reasons = self.one_sided_rows();
        let total = reasons.len() as u64;
        page.table(ComparisonKind::OneSided.meaning(), &["cases", "reason"], reasons.into_iter(), total);
        page.finish()
    }

    fn header(&self) -> Vec<&str> {
        ["case"].into_iter().chain(self.labels.iter().map(String::as_str)).collect()
    }

    fn one_sided_rows(&self) -> Vec<Vec<String>> {
        self.one_sided().into_iter().map(|(reason, n)| vec![number(n), reason]).collect()
    }
}

/// One run's answer in a few words.
pub(super) fn cell(answer: Option<&Answer>) -> String {
    answer.map_or("not in this run".to_owned(), Answer::to_string)
}

fn cells(entry: &ComparedCase<'_>) -> Vec<String> {
    [entry.id.to_owned()].into_iter().chain(entry.answers.iter().copied().map(cell)).collect()
}

/// Indented lines, with the columns in line. All rows have the same length.
fn align(rows: Vec<Vec<String>>) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|row| measure_text_width(&row[column]).min(COLUMN_WIDTH)).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&widths).map(|(cell, width)| pad_str(cell, *width, Alignment::Left, None));
        format!("  {}", padded.collect::<Vec<_>>().join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
