//! The sheet that lists a match's games, where the organiser also corrects a result.

use crowncap_protocol::tournament::{
    Format, GameResult, GameSummary, MatchView, Section, TournamentCommand, get_game_path,
};
use crowncap_text as text;
use crowncap_ui::{live, sheet::Sheet};
use leptos::prelude::*;

use super::{
    labels::{format_name, format_result},
    session::Session,
};

#[derive(Clone, Copy)]
pub struct MatchSheet {
    session: Session,
    is_open: RwSignal<bool>,
    selected: RwSignal<Option<MatchView>>,
    /// The game whose result is being corrected.
    corrected: RwSignal<Option<GameSummary>>,
}

impl MatchSheet {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            is_open: RwSignal::new(false),
            selected: RwSignal::new(None),
            corrected: RwSignal::new(None),
        }
    }

    pub fn open_match(self, view: MatchView) {
        self.selected.set(Some(view));
        self.corrected.set(None);
        self.is_open.set(true);
    }

    /// The selected match as the page now has it, or else as it was when it was opened.
    fn get_match(self) -> Option<MatchView> {
        let selected = self.selected.get()?;
        let get_key = |it: &MatchView| it.games.first().map(|game| game.number);
        let current = match &self.session.view.read().as_ref()?.section {
            Section::Matches(page) => {
                page.columns.iter().flatten().find(|it| get_key(it) == get_key(&selected)).cloned()
            }
            Section::Standings(_) => None,
        };
        Some(current.unwrap_or(selected))
    }

    pub fn render(self) -> AnyView {
        let shown = Memo::new(move |_| self.get_match());
        let can_manage = self.session.select_part(|view| view.can_manage);
        let title =
            Signal::derive(move || match (&*shown.read(), self.corrected.read().is_some()) {
                (Some(view), false) => {
                    let [first, second] = list_names(view, 0);
                    text::tournament_match_title(first, second)
                }
                _ => text::tournament_correct().to_owned(),
            });
        let render_content = move || {
            let view = shown.get()?;
            Some(match self.corrected.get() {
                Some(game) => {
                    self.render_correction(game.number, list_names(&view, game.first_mover))
                }
                None => {
                    let games = view.games.iter().enumerate();
                    let games = games.map(|(index, game)| {
                        self.render_game(&view, index, game.clone(), can_manage.get())
                    });
                    view! { <div class="rows">{games.collect_view()}</div> }.into_any()
                }
            })
        };
        view! { <Sheet open=self.is_open title class="match-sheet">{live(render_content)}</Sheet> }
            .into_any()
    }

    fn render_game(
        self,
        view: &MatchView,
        index: usize,
        game: GameSummary,
        can_manage: bool,
    ) -> AnyView {
        let names = list_names(view, game.first_mover);
        let label = if game.is_tie_break {
            text::tournament_tie_break().to_owned()
        } else {
            text::tournament_game(index + 1)
        };
        let details = [
            Some(label),
            Some(text::tournament_first_mover(&names[0])),
            game.ballot.as_ref().map(text::tournament_ballot),
            game.is_corrected.then(|| text::tournament_corrected().to_owned()),
        ];
        let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let link_label = match game.result {
            None => Some(text::tournament_watch()),
            Some(result) if result.get_forfeits().contains(&true) && !game.is_corrected => None,
            Some(_) => Some(text::tournament_replay()),
        };
        let path = get_game_path(&self.session.token.read_value(), game.number);
        let result = format_result(game.result, &names);
        let start_correction = move |_| self.corrected.set(Some(game.clone()));
        view! {
            <div>
                <span><b>{result}</b>" "<small>{details}</small></span>
                {link_label.map(|label| view! { <a class="button small primary" href=path>{label}</a> })}
                {can_manage.then(|| view! { <button class="quiet" on:click=start_correction>{text::tournament_correct()}</button> })}
            </div>
        }
        .into_any()
    }

    fn render_correction(self, number: u32, names: [String; 2]) -> AnyView {
        use GameResult::{BothForfeit, Draw, FirstWins, SecondWins};
        let is_knockout = self
            .session
            .view
            .read_untracked()
            .as_ref()
            .is_some_and(|it| it.schedule.format == Format::Knockout);
        let buttons = [FirstWins, SecondWins, Draw, BothForfeit].map(|result| {
            let send_correction = move |_| {
                self.is_open.set(false);
                self.session.send_command(TournamentCommand::Correct(number, result));
            };
            view! { <button class="button" on:click=send_correction>{format_result(Some(result), &names)}</button> }
        });
        view! {
            <p>{text::tournament_correct_detail()}" "{is_knockout.then(text::tournament_correct_knockout_detail)}</p>
            {buttons}
        }
        .into_any()
    }
}

/// The name of the player at `first_index`, then the opponent's.
fn list_names(view: &MatchView, first_index: usize) -> [String; 2] {
    [first_index, 1 - first_index]
        .map(|index| format_name(&view.players[index].as_ref().and_then(|it| it.name.clone())))
}
