//! The controls under the board.

use crowncap_protocol::{Phase, Play, TableView, client::Replica};
use crowncap_text as text;
use crowncap_ui::{game::Action, icon::Icon, live, sheet::Confirm, time::now, when};
use leptos::prelude::*;

use super::{
    banter, next_game,
    rematch::{RematchStatus, get_rematch_status},
    session::Session,
    tournament::TournamentLink,
};
use crate::labels::format_duration;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Playing,
    DrawOffered,
    OpponentAbsent,
    Watching,
    Over,
}

/// Selects which controls are shown.
#[derive(Clone, Copy)]
pub struct ActionBar {
    session: Session,
    mode: Memo<Mode>,
    can_claim: Memo<bool>,
    is_claim_dismissed: RwSignal<bool>,
}

impl ActionBar {
    pub fn new(session: Session) -> Self {
        let can_claim = Memo::new(move |_| {
            let absence = match session.with_view(|view| view.terms.clock) {
                None => session.with_replica(get_opponent_silence_ms),
                // The no-show timeout decides a tournament game that has not begun.
                Some(_) if session.with_view(awaits_tournament_start) => None,
                Some(_) => session.get_role().and_then(|role| session.get_absence_ms(!role)),
            };
            absence.is_some_and(|ms| ms >= session.with_view(|view| view.claim_after_ms))
        });
        let is_claim_dismissed = RwSignal::new(false);
        Effect::watch(move || can_claim.get(), move |_, _, _| is_claim_dismissed.set(false), false);
        let mode = Memo::new(move |_| {
            let offer = session.with_view(|view| view.game.as_ref()?.draw_offer);
            match session.with_replica(|replica| replica.side()) {
                _ if session.get_phase() != Phase::Playing => Mode::Over,
                None => Mode::Watching,
                Some(_) if can_claim.get() && !is_claim_dismissed.get() => Mode::OpponentAbsent,
                Some(side) if offer == Some(!side) => Mode::DrawOffered,
                Some(_) => Mode::Playing,
            }
        });
        Self { session, mode, can_claim, is_claim_dismissed }
    }

    pub fn has_prompt(self) -> bool {
        matches!(self.mode.get(), Mode::DrawOffered | Mode::OpponentAbsent)
    }

    pub fn render(self, result_open: RwSignal<bool>) -> AnyView {
        let Self { session, mode, .. } = self;
        let (give_up_open, banter_open) = (RwSignal::new(false), RwSignal::new(false));
        Effect::new(move || {
            if mode.get() == Mode::Over {
                give_up_open.set(false);
            }
        });
        let render_mode = move |mode| {
            let banter = view! {
                <Action icon=Icon::Chat label=text::banter_title() on_press=move |()| banter_open.set(true) />
            };
            let buttons = match mode {
                Mode::DrawOffered => return self.render_draw_offer(),
                Mode::OpponentAbsent => return self.render_claim(),
                Mode::Playing => self.render_playing(give_up_open),
                Mode::Watching => render_leave(session),
                Mode::Over => render_game_over(session, result_open),
            };
            view! { <div class="actions">{banter}{buttons}{next_game::render_button(session)}</div> }.into_any()
        };
        let give_up_warning = Signal::derive(move || {
            let is_unplayed =
                session.with_replica(|it| it.game().is_some_and(|game| game.history().is_empty()));
            match is_unplayed && !session.with_view(|view| view.is_tournament) {
                true => text::table_give_up_uncounted().to_owned(),
                false => text::table_give_up_warning(session.get_opponent_name()),
            }
        });
        view! {
            {live(move || { let mode = mode.get(); untrack(|| render_mode(mode)) })}
            <Confirm
                open=give_up_open
                title=text::table_give_up_title()
                text=give_up_warning
                no=text::button_keep_playing()
                yes=text::table_give_up_confirm()
                on_yes=self.create_callback(Play::GiveUp)
            />
            {banter::render_sheet(session, banter_open)}
        }
        .into_any()
    }

    fn create_callback(self, play: Play) -> Callback<()> {
        Callback::new(move |()| self.session.send_play(play.clone()))
    }

    fn render_playing(self, give_up_open: RwSignal<bool>) -> AnyView {
        let can_offer = Signal::derive(move || {
            self.session
                .with_view(|view| view.game.as_ref().is_some_and(|it| it.draw_offer.is_none()))
        });
        view! {
            {when(move || self.can_claim.get(), move || view! {
                <Action icon=Icon::Trophy label=text::claim_open() on_press=move |()| self.is_claim_dismissed.set(false) />
            })}
            <Action icon=Icon::Equal label=text::button_offer_draw() enabled=can_offer on_press=self.create_callback(Play::OfferDraw) />
            <Action icon=Icon::Flag label=text::button_give_up() on_press=move |()| give_up_open.set(true) />
        }
        .into_any()
    }

    fn render_draw_offer(self) -> AnyView {
        render_prompt(
            text::table_draw_offered_by(self.session.get_opponent_name()),
            vec![
                (text::table_draw_decline(), self.create_callback(Play::DeclineDraw)),
                (text::table_draw_accept(), self.create_callback(Play::AcceptDraw)),
            ],
        )
    }

    fn render_claim(self) -> AnyView {
        let opponent = self.session.get_opponent_name();
        let question = self.session.with_view(|view| match view.terms.clock {
            Some(_) => text::claim_question(format_duration(view.claim_after_ms), opponent),
            None => text::claim_question_silence(opponent),
        });
        render_prompt(
            question,
            vec![
                (text::claim_wait(), Callback::new(move |()| self.is_claim_dismissed.set(true))),
                (text::claim_draw(), self.create_callback(Play::ClaimDraw)),
                (text::claim_win(), self.create_callback(Play::ClaimWin)),
            ],
        )
    }
}

fn get_opponent_silence_ms(replica: &Replica) -> Option<u64> {
    let is_opponent_turn = replica.stored_game()?.turn() != replica.side()?;
    replica.get_silence_ms(now()).filter(|_| is_opponent_turn)
}

fn awaits_tournament_start(view: &TableView) -> bool {
    view.is_tournament && view.game.as_ref().is_some_and(|game| game.timing.abort_in_ms.is_some())
}

/// A question that does not cover the board. The last of `answers` is the primary one.
fn render_prompt(question: String, answers: Vec<(&'static str, Callback<()>)>) -> AnyView {
    let last_index = answers.len() - 1;
    let render_button = |(index, (label, answer)): (usize, (&'static str, Callback<()>))| {
        view! { <button class="button" class:primary=index == last_index on:click=move |_| answer.run(())>{label}</button> }
    };
    view! {
        <div class="prompt">
            <p role="alert">{question}</p>
            <div class="buttons">{answers.into_iter().enumerate().map(render_button).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn render_leave(session: Session) -> AnyView {
    let enabled = Signal::derive(move || !session.is_leaving.get());
    view! { <Action icon=Icon::Close label=text::table_leave_short() enabled on_press=move |()| session.leave_table() /> }
        .into_any()
}

fn render_game_over(session: Session, result_open: RwSignal<bool>) -> AnyView {
    let has_result =
        session.with_replica(|it| it.stored_game().is_some_and(|game| game.outcome().is_some()));
    let status = Memo::new(move |_| get_rematch_status(session));
    view! {
        {has_result.then(|| view! { <Action icon=Icon::Trophy label=text::table_show_result() on_press=move |()| result_open.set(true) /> })}
        {when(move || !result_open.get() && status.get() != RematchStatus::Unavailable, move || view! {
            <Action
                icon=Icon::Again
                label=text::button_rematch()
                enabled=Signal::derive(move || status.get() != RematchStatus::RequestSent)
                on_press=move |()| session.send_play(Play::Rematch)
            />
        })}
        {TournamentLink::start_polling(session).map_or_else(|| render_leave(session), TournamentLink::render_action)}
    }
    .into_any()
}
