//! Line icons, on a grid of 24.

mod paths;

use leptos::prelude::*;
pub use paths::Icon;

impl Icon {
    pub fn view(self) -> AnyView {
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=self.get_path() /></svg> }
            .into_any()
    }
}
