//! The standings, with each player's results and tie-breaks.

use crowncap_protocol::tournament::{
    Crosstable, CrosstableCell, CrosstableRow, Format, PageQuery, SectionKind,
};
use crowncap_text as text;
use leptos::prelude::*;

use super::{labels::format_name, pager::Pager, session::Session};

/// Before the start, `format` is `None` and this is only the list of entrants.
pub fn render_crosstable(session: Session, table: Crosstable, format: Option<Format>) -> AnyView {
    let Crosstable { page, page_count, column_page, column_page_count, first_column, rows } = table;
    let build_query =
        |page, round| PageQuery { section: Some(SectionKind::Standings), round, page: Some(page) };
    let column_pager = Pager {
        index: column_page,
        count: column_page_count,
        label: text::tournament_columns_of(column_page + 1, column_page_count),
        button_labels: [text::tournament_previous_columns(), text::tournament_next_columns()],
    };
    let column_count = rows.first().map_or(0, |row| row.cells.len());
    let headings = list_headings(format, first_column..first_column + column_count).into_iter();
    let rows = rows.into_iter().map(|row| render_row(row, format, first_column));
    view! {
        {Pager::for_pages(page, page_count).render(session, &|it| build_query(it, None))}
        <div class="crosstable" role="region" tabindex="0" aria-label=text::tournament_standings()>
            <table class="table">
                <thead><tr>{headings.map(|it| view! { <th scope="col">{it}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </div>
        {column_pager.render(session, &|it| build_query(page, Some(it)))}
    }
    .into_any()
}

fn list_headings(format: Option<Format>, columns: std::ops::Range<usize>) -> Vec<String> {
    let mut headings = vec![text::tournament_column_player().to_owned()];
    let first_tie_break = match format {
        None => return headings,
        Some(Format::Knockout) => {
            return [headings, vec![text::tournament_column_wins().to_owned()]].concat();
        }
        Some(Format::League) => text::tournament_column_head_to_head(),
        Some(Format::Swiss) => text::tournament_column_buchholz(),
    };
    headings.push(text::tournament_column_points().to_owned());
    headings.extend(columns.map(|index| match format {
        Some(Format::Swiss) => text::tournament_column_round(index + 1),
        _ => (index + 1).to_string(),
    }));
    let tie_breaks = [
        first_tie_break,
        text::tournament_column_sonneborn_berger(),
        text::tournament_column_wins(),
    ];
    headings.extend(tie_breaks.map(str::to_owned));
    headings
}

fn render_row(row: CrosstableRow, format: Option<Format>, first_column: usize) -> AnyView {
    let mut cells = Vec::new();
    if matches!(format, Some(Format::League | Format::Swiss)) {
        cells.push(("points", row.points.to_string(), None));
    }
    let is_swiss = format == Some(Format::Swiss);
    cells.extend(row.cells.iter().zip(first_column + 1..).map(|(cell, column)| match *cell {
        None if !is_swiss && column == row.rank => ("diagonal", String::new(), None),
        None => ("", String::new(), None),
        Some(CrosstableCell(opponent, points, is_running)) => {
            let opponent = is_swiss.then(|| {
                opponent.map_or_else(
                    || text::tournament_bye().to_owned(),
                    text::tournament_cell_opponent,
                )
            });
            match is_running {
                true => ("running", text::tournament_live().to_owned(), opponent),
                false => ("", points.to_string(), opponent),
            }
        }
    }));
    if format.is_some() {
        cells.extend(row.tie_breaks.iter().map(|value| ("tie-break", value.to_string(), None)));
    }
    let cells = cells.into_iter().map(|(class, value, detail)| {
        view! { <td class=class>{value}{detail.map(|it| view! { <small>{it}</small> })}</td> }
    });
    view! {
        <tr class:own=row.is_viewer>
            <th scope="row">
                {format.map(|_| view! { <i>{row.rank}</i>" " })}
                {format_name(&row.name)}
                {row.is_withdrawn.then(|| view! { " "<small>{text::tournament_withdrawn()}</small> })}
            </th>
            {cells.collect_view()}
        </tr>
    }
    .into_any()
}
