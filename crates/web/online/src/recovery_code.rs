//! Shows a new recovery code. The server repeats it in `GET me` until it is confirmed here.

use crowncap_protocol::Me;
use crowncap_text as text;
use crowncap_ui::{clipboard::copy_button, page::Page};
use leptos::prelude::*;

use crate::{api, auth::Auth, form::Submission};

pub fn render_screen(me: Me, code: String) -> AnyView {
    let (heading, submission) = (text::recovery_heading(&me.name), Submission::default());
    let confirm = move |_| {
        let me = me.clone();
        submission.run_request(async move {
            api::post::<()>("recovery-code/confirm", &()).await?;
            Auth::get().set_signed_in(me);
            Ok(())
        });
    };
    view! {
        <Page title=text::field_recovery_code() class="narrow">
            <h2>{heading}</h2>
            <p>{text::recovery_advice()}</p>
            <output class="recovery" aria-label=text::field_recovery_code()>{code.clone()}</output>
            {copy_button(text::recovery_copy(), code.clone())}
            <div class="stack" aria-busy=move || submission.get_aria_busy()>
                {submission.render_error()}
                <button class="button big primary" on:click=confirm>{text::recovery_continue()}</button>
            </div>
        </Page>
    }
    .into_any()
}
