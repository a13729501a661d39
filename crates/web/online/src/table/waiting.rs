//! A table before its first game.

use crowncap_picker::render_rated_switch;
use crowncap_protocol::{Command, Kind, Player, Role};
use crowncap_text as text;
use crowncap_ui::{
    live,
    page::{Page, set_title},
    preferences::Preferences,
    sound::Sound,
    when,
};
use leptos::prelude::*;

use super::{computer::render_add_button, invitation::render_invitation, session::Session};
use crate::{
    game_settings::{render_clock_chooser, render_rules_editor},
    paths::HOME,
    settings_summary::render_settings_summary,
};

pub fn render_screen(session: Session) -> AnyView {
    let kind = session.with_view(|view| view.kind);
    let title =
        if kind == Kind::Private { text::online_private_table() } else { text::table_open_title() };
    let role = Memo::new(move |_| session.get_role());
    let guest =
        Memo::new(move |_| session.with_view(|view| view.guest.clone().map(|it| it.player)));
    let is_correspondence = Memo::new(move |_| session.is_correspondence());
    let is_host = role.get_untracked() == Some(Role::Host);

    let preferences = Preferences::get();
    Effect::watch(
        move || guest.get(),
        move |guest, _, _| match guest {
            Some(Player::Person(name)) if is_host => {
                set_title(&text::table_guest_sat_title(text::format_account_name(name)));
                Sound::YourTurn.play(preferences.peek());
            }
            _ => set_title(title),
        },
        false,
    );

    let render_guest_seat = move || {
        let is_taken = guest.read().is_some();
        untrack(|| match is_taken {
            true => render_seat(session, Role::Guest, is_host),
            false => render_free_seat(session, kind, is_host),
        })
    };
    let seats = view! {
        <div class="rows seats" aria-live="polite">
            {render_seat(session, Role::Host, false)}{live(render_guest_seat)}
        </div>
    };
    let leave_label = if is_host { text::table_close() } else { text::table_leave() };
    let leave_button = when(
        move || role.get().is_some(),
        move || view! { <button class="quiet" on:click=move |_| session.leave_table()>{leave_label}</button> },
    );
    let invitation = render_invitation(session, |code, link| text::invitation_play(code, link));
    // A host's first task is to invite, and anyone else's is to read the rules.
    let columns = if is_host {
        view! {
            {invitation}
            <div class="stack">{seats}{render_settings_editor(session, kind)}{leave_button}</div>
        }
        .into_any()
    } else {
        let settings =
            render_settings_summary(Memo::new(move |_| session.with_view(|it| it.terms)));
        view! {
            <div class="stack">{settings}{seats}{leave_button}{session.render_keep_games_section()}</div>
            {invitation}
        }
        .into_any()
    };
    view! {
        <Page title back=HOME class="columns table-page">
            {columns}
            <div class="foot">{live(move || render_footer(session, role.get(), guest.read().is_some(), is_correspondence.get()))}</div>
        </Page>
    }
    .into_any()
}

fn render_footer(
    session: Session,
    role: Option<Role>,
    has_guest: bool,
    is_correspondence: bool,
) -> AnyView {
    match (role, has_guest) {
        (Some(Role::Host), false) if is_correspondence => view! {
            <p class="standby compact" role="status">{text::slow_games_host_can_leave()}</p>
        }
        .into_any(),
        (Some(Role::Host), _) => view! {
            <button class="button big primary" disabled=!has_guest on:click=move |_| session.send_command(Command::Start)>
                {text::button_start_game()}
            </button>
        }
        .into_any(),
        (None, false) => view! {
            <button class="button big primary" on:click=move |_| session.sit_down()>{text::table_sit_down()}</button>
        }
        .into_any(),
        _ => {
            let message = text::table_waiting_for_host(untrack(|| session.get_name(Role::Host)));
            view! { <p class="standby" role="status">{message}</p> }.into_any()
        }
    }
}

fn render_seat(session: Session, role: Role, is_removable: bool) -> AnyView {
    let detail = Memo::new(move |_| match (session.get_absence_ms(role), role) {
        _ if session.get_role() == Some(role) => text::player_you(),
        (Some(_), _) => text::table_seat_away(),
        (None, Role::Host) => text::table_seat_host(),
        (None, Role::Guest) => text::table_seat_ready(),
    });
    let remove_button = view! {
        <button class="button small" on:click=move |_| session.send_command(Command::RemoveGuest)>{text::table_remove_guest()}</button>
    };
    view! {
        <div>
            <span class=if role == Role::Host { "token cream" } else { "token red" }></span>
            <p><b>{move || session.get_name(role)}</b>" "<small>{move || detail.get()}</small></p>
            {is_removable.then_some(remove_button)}
        </div>
    }
    .into_any()
}

fn render_free_seat(session: Session, kind: Kind, is_host: bool) -> AnyView {
    let detail = match kind {
        _ if !is_host => text::table_seat_free_visitor(),
        Kind::Private => text::table_seat_free_private(),
        _ => text::table_seat_free_open(),
    };
    view! {
        <div>
            <span class="token vacant"></span>
            <p><b>{text::table_seat_free()}</b>" "<small>{detail}</small></p>
            {is_host.then(|| render_add_button(session, "button small", text::table_add_computer()))}
        </div>
    }
    .into_any()
}

fn render_settings_editor(session: Session, kind: Kind) -> AnyView {
    let (settings, change) = session.bind_settings();
    view! {
        {render_rules_editor(settings, change)}
        {render_clock_chooser(kind, settings, change)}
        {(kind == Kind::Private).then(|| render_rated_switch(settings, change))}
    }
    .into_any()
}
