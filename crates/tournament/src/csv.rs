//! The standings and crosstable as CSV (RFC 4180).

use std::fmt::Write;

use crate::view::Report;

const COLUMNS: &str = "rank,name,seed,points,wins,draws,losses,head_to_head,buchholz,\
                       sonneborn_berger,withdrawn";

/// One row for each entrant. Each round adds the opponent's seed, which is `bye` for a bye, and
/// the points scored. The byte order mark makes Excel read UTF-8.
pub fn format_csv(report: &Report) -> String {
    let round_count = report.tournament.rounds.len();
    let mut csv = format!("\u{feff}{COLUMNS}");
    for round in 1..=round_count {
        _ = write!(csv, ",round_{round}_opponent_seed,round_{round}_points");
    }
    for it in &report.standings {
        let name = quote_text(report.get_name(it.player).unwrap_or_default());
        _ = write!(csv, "\r\n{},{name},{},{},", it.rank, it.player + 1, it.points);
        _ = write!(csv, "{},{},{},", it.win_count, it.draw_count, it.loss_count);
        _ = write!(csv, "{},{},{},", it.head_to_head, it.buchholz, it.sonneborn_berger);
        _ = write!(csv, "{}", report.tournament.header.entrants[it.player].is_withdrawn);
        let mut encounters = it.encounters.iter().peekable();
        for round_index in 0..round_count {
            _ = match encounters.next_if(|it| it.round_index == round_index) {
                Some(it) => match it.opponent {
                    Some(opponent) => write!(csv, ",{},{}", opponent + 1, it.points),
                    None => write!(csv, ",bye,{}", it.points),
                },
                None => write!(csv, ",,"),
            };
        }
    }
    csv + "\r\n"
}

/// A spreadsheet evaluates even a quoted field that starts with `=`, `+`, `-` or `@`, so any that
/// does not start with a letter or a digit gets an apostrophe.
fn quote_text(text: &str) -> String {
    let prefix = if text.starts_with(|it: char| !it.is_alphanumeric()) { "'" } else { "" };
    format!("\"{prefix}{}\"", text.replace('"', "\"\""))
}
