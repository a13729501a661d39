//! A post's picture, above every way to send it that this browser has.

use crowncap_text as text;
use crowncap_ui::{
    clipboard::copy_button, download::download_url, icon::Icon, live, page::loading,
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Url;

use crate::{
    animation::save_animation,
    canvas::{FILE_NAME, Image, draw_picture},
    post::Post,
    web_share::{can_share_file, can_share_text, open_share_dialog},
};

#[derive(Clone, Copy)]
struct Panel {
    post: Signal<Post>,
    /// `None` until the first picture is drawn, and `Some(None)` if drawing failed.
    image: RwSignal<Option<Option<Image>>, LocalStorage>,
    status: RwSignal<&'static str>,
}

pub fn render_share_panel(post: Signal<Post>) -> AnyView {
    let panel = Panel { post, image: RwSignal::new_local(None), status: RwSignal::new("") };
    Effect::new(move || {
        let picture = post.get().picture;
        spawn_local(async move {
            let image = draw_picture(&picture).await.ok();
            // A newer picture may have finished first.
            if post.try_with_untracked(|post| post.picture == picture) == Some(true) {
                panel.image.try_set(Some(image));
            }
        });
    });
    view! {
        <div class="share-panel">
            <div class="share-picture">{live(move || panel.render_picture())}</div>
            {live(move || panel.render_buttons())}
            <p class="detail" role="status">{move || panel.status.get().to_owned()}</p>
        </div>
    }
    .into_any()
}

impl Panel {
    fn render_picture(self) -> AnyView {
        match self.image.get() {
            None => loading(text::share_drawing()),
            Some(None) => view! { <p>{text::share_drawing_failed()}</p> }.into_any(),
            Some(Some(Image { data_url, .. })) => {
                let picture = self.post.get_untracked().picture;
                let description = text::share_picture_alt(picture.subtitle, picture.title);
                view! { <img src=data_url alt=description /> }.into_any()
            }
        }
    }

    fn render_buttons(self) -> AnyView {
        let Post { message, address, animation, .. } = self.post.get();
        let origin = window().location().origin().unwrap_or_default();
        let link = Url::new_with_base(&address, &origin).map_or(address, |url| url.href());
        let message = text::share_message_with_link(&link, message);
        let whatsapp_url = crowncap_ui::format_whatsapp_url(&message);
        let send_button = can_share_text().then(|| {
            let on_click = Box::new(move || self.send_post(message.clone()));
            render_button("button big primary", Icon::Share, text::share_send(), on_click)
        });
        let whatsapp_class = if send_button.is_some() { "button" } else { "button big primary" };
        let save_picture = Box::new(move || self.save_picture());
        let gif_button = animation.map(|path| {
            let on_click = Box::new(move || self.save_gif(path.clone()));
            render_button("button", Icon::Play, text::share_save_gif(), on_click)
        });
        view! {
            <div class="share-targets">
                {send_button}
                <a class=whatsapp_class href=whatsapp_url target="_blank" rel="noopener">
                    {Icon::Chat.view()}{text::share_whatsapp()}
                </a>
                {copy_button(text::share_copy_link(), link)}
                {render_button("button", Icon::Download, text::share_save_picture(), save_picture)}
                {gif_button}
            </div>
        }
        .into_any()
    }

    /// Waits for the first picture. A user activation lasts long enough for that.
    async fn wait_for_image(self) -> Option<Image> {
        const POLL_INTERVAL_MS: u64 = 50;
        loop {
            if let Some(image) = self.image.try_get_untracked()? {
                return image;
            }
            crowncap_ui::time::sleep(POLL_INTERVAL_MS).await;
        }
    }

    fn send_post(self, message: String) {
        spawn_local(async move {
            let file = self.wait_for_image().await.map(|image| image.file).filter(can_share_file);
            let is_sent = open_share_dialog(&message, file.as_ref()).await;
            self.status.try_set(if is_sent { "" } else { text::share_send_failed() });
        });
    }

    fn save_picture(self) {
        spawn_local(async move {
            if let Some(image) = self.wait_for_image().await {
                download_url(&image.data_url, FILE_NAME);
                self.status.try_set(text::share_hold_to_save());
            }
        });
    }

    fn save_gif(self, path: String) {
        if self.status.get_untracked() != text::share_gif_pending() {
            self.status.set(text::share_gif_pending());
            spawn_local(async move { _ = self.status.try_set(save_animation(&path).await) });
        }
    }
}

fn render_button(
    class: &'static str,
    icon: Icon,
    label: &'static str,
    on_click: Box<dyn Fn() + Send + Sync>,
) -> AnyView {
    view! { <button class=class on:click=move |_| on_click()>{icon.view()}{label}</button> }
        .into_any()
}
