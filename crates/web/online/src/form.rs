//! Text fields, and the state of the request that a form sends.

use std::pin::Pin;

use crowncap_text as text;
use crowncap_ui::live;
use leptos::{attr::custom::CustomAttribute, ev::SubmitEvent, html, prelude::*};
use wasm_bindgen_futures::spawn_local;

use crate::error::RequestError;

/// Runs one request at a time, and holds the last one's error.
#[derive(Clone, Copy, Default)]
pub struct Submission {
    is_pending: RwSignal<bool>,
    pub error: RwSignal<Option<RequestError>>,
}

impl Submission {
    pub fn run_request(self, request: impl Future<Output = Result<(), RequestError>> + 'static) {
        self.run_boxed(Box::pin(request));
    }

    fn run_boxed(self, request: Pin<Box<dyn Future<Output = Result<(), RequestError>>>>) {
        if self.is_pending.get_untracked() {
            return;
        }
        self.is_pending.set(true);
        self.error.set(None);
        spawn_local(async move {
            self.error.try_set(request.await.err());
            self.is_pending.try_set(false);
        });
    }

    /// Whether no request is pending, and the last one did not fail.
    pub fn is_ready(self) -> bool {
        !self.is_pending.get() && self.error.read().is_none()
    }

    /// Whether the screen that sent the request has closed, and so must not navigate.
    pub fn is_abandoned(self) -> bool {
        self.error.is_disposed()
    }

    /// The value of `aria-busy`, which also dims the buttons inside its element.
    pub fn get_aria_busy(self) -> Option<&'static str> {
        self.is_pending.get().then_some("true")
    }

    pub fn render_error(self) -> AnyView {
        let message = move || self.error.get().map_or("", RequestError::get_message);
        view! { <p class="problem" role="alert">{message}</p> }.into_any()
    }
}

/// A real form, so that Enter and password managers work.
#[component]
pub fn Form(
    submission: Submission,
    /// Receives the `value` of the button that submitted the form.
    #[prop(into)]
    on_submit: Callback<String>,
    children: Children,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let value = event.submitter().and_then(|button| button.get_attribute("value"));
        on_submit.run(value.unwrap_or_default());
    };
    view! {
        <form class="stack" method="post" novalidate aria-busy=move || submission.get_aria_busy() on:submit=submit>
            {children()}
        </form>
    }
}

#[derive(Clone, Copy)]
pub enum FieldKind {
    Username,
    /// The name of a new anonymous account.
    DisplayName,
    /// The one password of the form that both signs in and signs up.
    Password {
        is_new: bool,
    },
    CurrentPassword,
    NewPassword,
    RecoveryCode,
    TableCode,
}

impl FieldKind {
    /// The input's id, its `autocomplete` value, its label and its hint.
    fn get_attributes(self) -> [&'static str; 4] {
        let password_hint = text::field_password_hint();
        match self {
            Self::Username => {
                ["username", "username", text::field_username(), text::field_username_hint()]
            }
            Self::DisplayName => ["name", "given-name", text::invite_your_name(), ""],
            Self::Password { is_new } => {
                let autocomplete = if is_new { "new-password" } else { "current-password" };
                ["password", autocomplete, text::field_password(), password_hint]
            }
            Self::CurrentPassword => {
                ["current-password", "current-password", text::field_current_password(), ""]
            }
            Self::NewPassword => {
                ["new-password", "new-password", text::field_new_password(), password_hint]
            }
            Self::RecoveryCode => {
                let hint = text::field_recovery_code_hint();
                ["recovery-code", "off", text::field_recovery_code(), hint]
            }
            Self::TableCode => ["table-code", "off", text::field_table_code(), ""],
        }
    }
}

/// An input that is read on demand, because a password manager may fill it without any event.
#[derive(Clone, Copy, Default)]
pub struct Field(NodeRef<html::Input>);

impl Field {
    pub fn get_value(self) -> String {
        self.0.get_untracked().map(|input| input.value()).unwrap_or_default()
    }

    pub fn render(self, kind: FieldKind) -> AnyView {
        self.render_with_value(kind, String::new())
    }

    pub fn render_with_value(self, kind: FieldKind, initial_value: String) -> AnyView {
        // Leptos patches a view into the elements of the view that it replaces, typed text
        // included. A reactive view is always built anew, so no input serves two fields.
        live(move || self.build_view(kind, initial_value.clone()))
    }

    fn build_view(self, kind: FieldKind, initial_value: String) -> impl IntoView {
        let [id, autocomplete, label, hint] = kind.get_attributes();
        let (is_secret, is_revealed) = (autocomplete.ends_with("password"), RwSignal::new(false));
        let hint_id = format!("{id}-hint");
        let input = view! {
            <input
                node_ref=self.0
                id=id
                name=id
                value=initial_value
                type=move || if is_secret && !is_revealed.get() { "password" } else { "text" }
                autocomplete=autocomplete
                autocapitalize=if matches!(kind, FieldKind::DisplayName) { "words" } else { "none" }
                spellcheck="false"
                aria-describedby=hint_id.clone()
            />
        };
        let reveal_button = view! {
            <button type="button" on:click=move |_| is_revealed.set(!is_revealed.get_untracked())>
                {move || if is_revealed.get() { text::field_hide() } else { text::field_show() }}
            </button>
        };
        view! {
            <div class="field">
                <label for=id>{label}</label>
                {input.attr("autocorrect", "off")}
                {is_secret.then_some(reveal_button)}
                <small id=hint_id>{hint}</small>
            </div>
        }
    }
}
