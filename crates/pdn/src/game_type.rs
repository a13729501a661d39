//! The `GameType` and `Variant` tags.

use crowncap_rules::{Preset, RuleSet, Side};

use crate::{
    ErrorKind,
    ast::GameNode,
    error::{Located, make_excerpt},
    names::get_english_name,
};

/// The `GameType` numbers of variants that are not supported.
const UNSUPPORTED_TYPES: [(&str, &str); 9] = [
    ("22", "Italian"),
    ("24", "Spanish"),
    ("27", "Canadian"),
    ("28", "Portuguese"),
    ("29", "Czech"),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("40", "Frisian"),
    ("41", "Spantsiretti"),
];
/// Parts of the `Variant` values of unsupported variants that have no `GameType` number.
const UNSUPPORTED_KEYWORDS: [&str; 9] = [
    "anti",
    "armenian",
    "breakthrough",
    "dameo",
    "frysk",
    "giveaway",
    "jamaican",
    "poddavki",
    "suicide",
];
/// `Variant` values that say nothing about the rules.
const GENERIC_VARIANTS: [&str; 5] = ["standard", "normal", "from position", "checkers", "draughts"];

/// The `GameType` of `rule_set`. One with no number of its own has the nearest, and a `Variant`.
pub(crate) fn format_rule_tags(rule_set: RuleSet) -> (&'static str, Option<String>) {
    let (game_type, is_exact) = match rule_set.preset() {
        Preset::Naija => ("23,W,8,8,A0,0", false),
        Preset::Classic => ("21,W,8,8,A0,0", false),
        Preset::English => ("21", true),
        Preset::Flying => ("23", false),
        Preset::FlyingMost => ("26,B,8,8,N1,0", false),
        Preset::Pool => ("23", true),
        Preset::Brazilian => ("26", true),
        Preset::Russian => ("25", true),
        Preset::Street => ("20,W,10,10,N2,1", false),
        Preset::International => ("20", true),
    };
    (game_type, (!is_exact || rule_set.has_house_rules()).then(|| get_english_name(rule_set)))
}

/// What a game's tags declare about its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub rule_set: Option<RuleSet>,
    pub first_player: Option<FirstPlayer>,
    pub has_unknown_variant: bool,
}

/// Who begins, by the full form of a `GameType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FirstPlayer {
    pub colour: Side,
    /// The side whose home squares, by the file's notation, the first player starts on.
    pub home: Side,
}

pub(crate) fn parse_declaration(game: &GameNode) -> Result<Declaration, Located<ErrorKind>> {
    let locate = |tag| move |kind| (game.get_tag_offset(tag), kind);
    let variant = game.get_folded_tag("Variant");
    let named =
        variant.as_deref().map(parse_variant).transpose().map_err(locate("Variant"))?.flatten();
    let game_type = game.get_folded_tag("GameType").as_deref().map(parse_game_type).transpose();
    let game_type = match game_type {
        Err(_) if named.is_some() => None,
        parsed => parsed.map_err(locate("GameType"))?,
    };
    let is_generic =
        |variant: &str| GENERIC_VARIANTS.iter().any(|it| it.eq_ignore_ascii_case(variant));
    let numbered = game_type.map(|(rule_set, _)| rule_set);
    Ok(Declaration {
        // "International" also names the rules of Brazilian draughts, which has another board.
        rule_set: match named {
            Some(RuleSet::INTERNATIONAL) | None => numbered.or(named),
            Some(_) => named,
        },
        first_player: game_type.and_then(|(_, first_player)| first_player),
        has_unknown_variant: named.is_none() && variant.is_some_and(|it| !is_generic(&it)),
    })
}

fn parse_variant(variant: &str) -> Result<Option<RuleSet>, ErrorKind> {
    let has_name = |&rule_set: &RuleSet| get_english_name(rule_set).eq_ignore_ascii_case(variant);
    if let Some(rule_set) = variant.parse().ok().or_else(|| RuleSet::ALL.into_iter().find(has_name))
    {
        return Ok(Some(rule_set));
    }
    let name = variant.to_lowercase();
    let has_unknown_house_rule =
        name.split_once('.').is_some_and(|(preset, _)| preset.parse::<RuleSet>().is_ok());
    if has_unknown_house_rule
        || UNSUPPORTED_KEYWORDS.iter().any(|keyword| name.contains(keyword))
        || UNSUPPORTED_TYPES.iter().any(|(_, other)| name.contains(&other.to_lowercase()))
    {
        return Err(ErrorKind::UnsupportedVariant(make_excerpt(variant)));
    }
    Ok(match name.split(['/', ' ']).next().unwrap_or_default() {
        "naija" if name.contains("street") => Some(RuleSet::STREET),
        "american" if name.contains("pool") => Some(RuleSet::POOL),
        "american" => Some(RuleSet::ENGLISH),
        word => word.parse().ok(),
    })
}

fn parse_game_type(value: &str) -> Result<(RuleSet, Option<FirstPlayer>), ErrorKind> {
    let uppercase = value.to_ascii_uppercase();
    let fields: Vec<_> = uppercase.split(',').map(str::trim).collect();
    let unsupported = || ErrorKind::UnsupportedGameType(make_excerpt(value));
    let rule_set = match (fields[0], fields.get(5)) {
        ("20", Some(&"1")) => RuleSet::STREET,
        ("20", _) => RuleSet::INTERNATIONAL,
        ("21", _) => RuleSet::ENGLISH,
        ("23", _) => RuleSet::POOL,
        ("25", _) => RuleSet::RUSSIAN,
        ("26", _) => RuleSet::BRAZILIAN,
        (number, _) => {
            let known = UNSUPPORTED_TYPES.iter().find(|(other, _)| *other == number);
            let name_variant =
                |&(_, name): &(_, &str)| ErrorKind::UnsupportedVariant(name.to_owned());
            return Err(known.map_or_else(unsupported, name_variant));
        }
    };
    let board = rule_set.board();
    let is_size = |field: &str| field.parse() == Ok(board.size());
    let (colour, notation) = match fields[1..] {
        [] => return Ok((rule_set, None)),
        [colour, width, height, notation @ ("A0" | "N1" | "N2"), ref inversion @ ..]
            if is_size(width)
                && is_size(height)
                && (matches!(inversion, [] | ["0"]) || board.is_mirrored()) =>
        {
            (colour, notation)
        }
        _ => return Err(unsupported()),
    };
    let colour = match colour {
        "W" => Side::Cream,
        "B" => Side::Red,
        _ => return Err(unsupported()),
    };
    // The notation's digit is the corner of the first square, as the first player sees it.
    let home = if notation == "N1" { Side::Red } else { Side::Cream };
    Ok((rule_set, Some(FirstPlayer { colour, home })))
}
