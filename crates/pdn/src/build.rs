//! Assembles a [`PdnGame`] from a syntax tree whose main line has been replayed.

use crowncap_rules::{Position, Route, Side};

use crate::{
    Line, Note, PdnGame, Ply, WarningKind,
    ast::{GameNode, Item, iter_moves},
    chars::collapse_spaces,
    error::{Located, make_excerpt},
    lexer::KNOWN_TAGS,
    names::get_colour_tag,
    replay::{Replay, ReplayedGame},
    result::{ResolvedResult, resolve_result},
};

/// Tags that the fields of [`PdnGame`] replace.
const DERIVED_TAGS: [&str; 5] = ["FEN", "GameType", "Result", "SetUp", "Variant"];
const UNCROWNED_COMMENT: &str = "A man on its crowning row was read as a king.";

struct Builder<'a> {
    game: &'a GameNode,
    replay: &'a Replay,
    warnings: Vec<Located<WarningKind>>,
}

/// The game, and every warning about it in the order of its source.
pub(crate) fn build_game(
    game: &GameNode,
    replayed: &ReplayedGame,
    has_unknown_variant: bool,
) -> (PdnGame, Vec<Located<WarningKind>>) {
    let replay = &replayed.replay;
    let mut builder = Builder { game, replay, warnings: game.warnings.clone() };
    let (mut line, final_position) =
        builder.build_line(replay.start, &game.items, &replayed.routes);
    let mut warnings = builder.warnings;
    if replay.has_uncrowned_man {
        line.notes.push(Note::Comment(UNCROWNED_COMMENT.to_owned()));
        warnings.push((game.get_tag_offset("FEN"), WarningKind::UncrownedMan));
    }

    let mut tags = convert_tags(game, replay);
    let get_player_name = |side| {
        let tag =
            tags.iter().find(|(name, value)| name == get_colour_tag(side) && !value.is_empty());
        tag.map(|(_, value)| make_excerpt(value))
    };
    let ResolvedResult { result, original_text } =
        resolve_result(game, replay, final_position, get_player_name, &mut warnings);
    let mut set_tag = |name: &str, value| {
        tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        tags.push((name.to_owned(), value));
    };
    if let Some(tag) = game.find_tag("Variant").filter(|_| has_unknown_variant) {
        warnings.push((tag.offset, WarningKind::UnknownVariant(make_excerpt(&tag.value))));
        set_tag("OriginalVariant", tag.value.clone());
    }
    if let Some(text) = original_text {
        set_tag(if result.is_some() { "OriginalResult" } else { "Result" }, text);
    }
    warnings.sort_by_key(|&(offset, _)| offset);
    (PdnGame { tags, rule_set: replay.rule_set, start: replay.start, line, result }, warnings)
}

/// The tags that are kept, with standard capitals and each player's under their colour.
fn convert_tags(game: &GameNode, replay: &Replay) -> Vec<(String, String)> {
    let first = replay.rule_set.first_to_move();
    let is_derived = |name: &str| DERIVED_TAGS.iter().any(|it| it.eq_ignore_ascii_case(name));
    let convert_name = |name: &str| {
        let known = KNOWN_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name));
        let mut name = known.unwrap_or(name).to_owned();
        name[..1].make_ascii_uppercase();
        for (prefix, side) in [("P1", first), ("P2", !first)] {
            if let Some(suffix) = name.strip_prefix(prefix)
                && !suffix.starts_with(|c: char| c.is_ascii_digit())
                && Side::BOTH.iter().all(|&side| {
                    game.find_tag(&format!("{}{suffix}", get_colour_tag(side))).is_none()
                })
            {
                return format!("{}{suffix}", get_colour_tag(side));
            }
        }
        if replay.swaps_colours { swap_colour(name) } else { name }
    };
    let kept = game.tags.iter().filter(|tag| !is_derived(&tag.name));
    kept.map(|tag| (convert_name(&tag.name), tag.value.clone())).collect()
}

/// Exchanges White and Black in a tag name such as `WhiteElo` or `ClockBlack`.
fn swap_colour(mut name: String) -> String {
    let lowercase = name.to_ascii_lowercase();
    for side in Side::BOTH {
        let colour = get_colour_tag(side).to_ascii_lowercase();
        if let Some(index) = lowercase.find(&colour) {
            name.replace_range(index..index + colour.len(), get_colour_tag(!side));
        }
    }
    name
}

impl Builder<'_> {
    /// The line of `items`, whose moves are `routes`, and the position after it.
    fn build_line(
        &mut self,
        start: Position,
        items: &[Item],
        routes: &[Route],
    ) -> (Line, Position) {
        let mut line = Line { notes: Vec::new(), plies: Vec::with_capacity(routes.len()) };
        let (mut previous, mut position) = (start, start);
        for item in items {
            let note = match item {
                Item::Move(..) => {
                    let route = routes[line.plies.len()];
                    (previous, position) = (position, position.after(route.as_move()));
                    line.plies.push(Ply { route, notes: Vec::new() });
                    continue;
                }
                Item::Note(note) => note.clone(),
                Item::Text(range) => {
                    let text = &self.game.source[range.clone()];
                    self.warnings
                        .push((range.start, WarningKind::TextKeptAsComment(make_excerpt(text))));
                    create_comment(text)
                }
                Item::Variation(items, range) => {
                    match self.replay.resolve_routes(previous, items) {
                        Ok(routes) if !routes.is_empty() => {
                            Note::Variation(self.build_line(previous, items, &routes).0)
                        }
                        // Books also put prose and fragments of lines in parentheses.
                        _ => {
                            let text = &self.game.source[range.clone()];
                            if contains_move(items) {
                                let warning = WarningKind::UnplayableVariation(make_excerpt(text));
                                self.warnings.push((range.start, warning));
                            }
                            create_comment(text)
                        }
                    }
                }
            };
            line.plies.last_mut().map_or(&mut line.notes, |ply| &mut ply.notes).push(note);
        }
        (line, position)
    }
}

fn create_comment(source: &str) -> Note {
    Note::Comment(collapse_spaces(&source.replace(['{', '}', '｝'], " ")))
}

fn contains_move(items: &[Item]) -> bool {
    iter_moves(items).next().is_some()
        || items
            .iter()
            .any(|item| matches!(item, Item::Variation(inner, _) if contains_move(inner)))
}
