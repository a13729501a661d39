//! Previous and next buttons for pages, rounds and columns.

use crowncap_protocol::tournament::PageQuery;
use crowncap_text as text;
use crowncap_ui::icon::Icon;
use leptos::prelude::*;

use super::session::Session;

pub struct Pager {
    pub index: usize,
    pub count: usize,
    pub label: String,
    /// Of the previous button, then of the next.
    pub button_labels: [&'static str; 2],
}

impl Pager {
    pub fn for_pages(index: usize, count: usize) -> Self {
        let button_labels = [text::tournament_previous_page(), text::tournament_next_page()];
        Self { index, count, label: text::tournament_page_of(index + 1, count), button_labels }
    }

    /// Renders nothing if there is only one choice.
    pub fn render(
        self,
        session: Session,
        build_query: &dyn Fn(usize) -> PageQuery,
    ) -> Option<AnyView> {
        let render_button = |target: Option<usize>, label: &'static str, icon: Icon| {
            let query = target.filter(|&it| it < self.count).map(build_query);
            view! {
                <button class="icon-button" data-repeat aria-label=label disabled=query.is_none() on:click=move |_| _ = query.map(|it| session.show_page(it))>
                    {icon.view()}
                </button>
            }
        };
        let previous = render_button(self.index.checked_sub(1), self.button_labels[0], Icon::Back);
        let next = render_button(Some(self.index + 1), self.button_labels[1], Icon::Forward);
        (self.count > 1).then(|| view! { <div class="tournament-pager">{previous}<span>{self.label}</span>{next}</div> }.into_any())
    }
}
