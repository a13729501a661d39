//! Selects the preview of a page's address.

use crowncap_picture::{BoardFigure, Figure, Picture};
use crowncap_play::{
    link::{GameLink, Query},
    puzzles::{Card, Collection, get_day, parse_card_id},
    shared_game::{SHARED_GAME_PATH, read_shared_game},
};
use crowncap_protocol::{ApiError, Code, InvitationToken};
use crowncap_rules::{Position, RuleSet};
use crowncap_text::{self as text, Language};

use super::table::create_table_picture;
use crate::{app::App, ids::unix_ms, limits::Address};

/// A game with a longer query has no preview or GIF of its own.
pub const MAX_QUERY_BYTES: usize = 8_000;

pub struct Preview {
    pub title: String,
    pub description: String,
    pub picture: Picture,
    /// The address from which the image's is made. It must select the same picture.
    pub path: String,
    pub query: String,
}

impl Preview {
    fn new(picture: Picture, path: &str) -> Self {
        Self {
            title: picture.title.clone(),
            description: text::preview_description(&picture.caption, &picture.subtitle),
            picture,
            path: path.to_owned(),
            query: String::new(),
        }
    }
}

/// Returns `None` for a page that has only the site's preview.
pub async fn find_preview(
    app: &App,
    path: &str,
    query: Option<&str>,
    language: Language,
    address: Address,
) -> Result<Option<Preview>, ApiError> {
    let path = path.strip_suffix('/').unwrap_or(path);
    let (segment, rest) = path.get(1..).and_then(|it| it.split_once('/')).unwrap_or_default();
    let find_game = |read_game| find_game_preview(app, path, query, read_game, language, address);
    let select_preview = async {
        Ok(match (segment, rest) {
            _ if path == SHARED_GAME_PATH => find_game(read_shared_game_query).await?,
            _ if path == "/review" || path == "/analysis" => find_game(read_study_query).await?,
            ("puzzles", "daily") => {
                let preview = create_puzzle_preview(
                    Collection::get_built_in(RuleSet::default())
                        .get_daily(get_day(unix_ms() as u64)),
                );
                Some(Preview { title: text::puzzles_daily().to_owned(), ..preview })
            }
            ("puzzles", rest) => parse_card_id(rest)
                .and_then(|(rules, number)| Collection::get_built_in(rules).get_card(number))
                .map(create_puzzle_preview),
            ("i" | "watch", token) => match token.parse() {
                Ok(token) => find_table_preview(app, token, address).await?,
                Err(_) => None,
            },
            ("t", code) => code.parse().ok().map(create_code_preview),
            ("g", token) => find_group_preview(app, token, address).await?,
            _ => None,
        })
    };
    language.run_scoped_async(select_preview).await
}

pub fn create_site_picture() -> Picture {
    let position = Position::start(RuleSet::default());
    Picture {
        title: text::picture_site_title().to_owned(),
        subtitle: text::picture_site_subtitle().to_owned(),
        caption: text::picture_site_caption().to_owned(),
        figure: Figure::Board(BoardFigure::new(position, position.turn())),
    }
}

/// The table is not looked up, so the preview reveals no names, nor whether `code` is in use.
fn create_code_preview(code: Code) -> Preview {
    let picture = Picture { title: text::picture_code_title().to_owned(), ..create_site_picture() };
    Preview {
        title: text::shell_invitation_title(code.as_str()),
        description: text::shell_online_description().to_owned(),
        ..Preview::new(picture, &format!("/t/{code}"))
    }
}

/// Shows what the link's own page shows to a visitor, and nothing from inside the group.
async fn find_group_preview(
    app: &App,
    token: &str,
    address: Address,
) -> Result<Option<Preview>, ApiError> {
    app.limits.group_link_lookups.acquire(address).await?;
    let group = match app.groups.get_invitation(token, None).await {
        Err(ApiError::NoGroupLink) => return Ok(None),
        result => result?,
    };
    let position = Position::start(group.terms.rules);
    let picture = Picture {
        title: group.name,
        subtitle: text::group_member_count(group.member_count),
        caption: text::group_preview_caption().to_owned(),
        figure: Figure::Board(BoardFigure::new(position, position.turn())),
    };
    Ok(Some(Preview::new(picture, &format!("/g/{token}"))))
}

fn create_puzzle_preview(card: Card) -> Preview {
    let (title, position) = (text::puzzle_title(card.number), card.read_puzzle().solution.start());
    Preview::new(Picture::from_puzzle(title, card.rule_set, position), &card.format_path())
}

async fn find_table_preview(
    app: &App,
    token: InvitationToken,
    address: Address,
) -> Result<Option<Preview>, ApiError> {
    app.limits.previews.acquire(address).await?;
    let picture = create_table_picture(&app.invitations.get_table_view(token).await?);
    Ok(picture.map(|picture| Preview::new(picture, &token.to_watch_path())))
}

async fn find_game_preview(
    app: &App,
    path: &str,
    query: Option<&str>,
    read_game: fn(&str) -> Option<GameLink>,
    language: Language,
    address: Address,
) -> Result<Option<Preview>, ApiError> {
    let Some(query) = query.filter(|it| it.len() <= MAX_QUERY_BYTES) else { return Ok(None) };
    let (path, query) = (path.to_owned(), query.to_owned());
    let create_preview = move || {
        let link = read_game(&query)?;
        let picture = Picture::from_game(&link.game, &link.names, link.get_bottom_side());
        Some(Preview { query, ..Preview::new(picture, &path) })
    };
    app.previews.run_work(address, move || language.run_scoped(create_preview)).await
}

pub fn read_shared_game_query(query: &str) -> Option<GameLink> {
    read_shared_game(&Query::parse(query).ok()?).ok()
}

/// The main line of a review or an analysis, up to the ply that its link selects.
fn read_study_query(query: &str) -> Option<GameLink> {
    let query = Query::parse(query).ok()?;
    let link = GameLink::try_from(&query).ok()?;
    match query.get_ply().filter(|&ply| ply < link.game.history().len()) {
        Some(ply) => Some(GameLink { game: link.game.rewound(ply), ..link }),
        None => Some(link),
    }
}
