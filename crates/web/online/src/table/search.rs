//! Quick match, until an opponent is found.

use crowncap_text as text;
use crowncap_ui::page::{Page, rolling_caps};
use leptos::prelude::*;

use super::{computer::render_add_button, session::Session};
use crate::{game_settings::render_board_chooser, paths::HOME};

pub fn render_screen(session: Session) -> AnyView {
    let (settings, change_settings) = session.bind_settings();
    view! {
        <Page title=text::quick_match_title() back=HOME class="narrow search">
            <div class="empty">
                {rolling_caps()}
                <div role="status">
                    <h2>{text::quick_match_searching()}</h2>
                    <p class="detail">{text::quick_match_searching_detail()}</p>
                </div>
            </div>
            {render_board_chooser(settings, change_settings)}
            {render_add_button(session, "button", text::quick_match_computer())}
            <button class="quiet" on:click=move |_| session.leave_table()>{text::quick_match_stop()}</button>
        </Page>
    }
    .into_any()
}
