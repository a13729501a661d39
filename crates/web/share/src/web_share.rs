//! The Web Share API, which plain HTTP and many in-app browsers lack.

use js_sys::{Array, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

fn has_method(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|it| it.is_function())
}

pub fn can_share_text() -> bool {
    has_method("share")
}

pub fn can_share_file(file: &File) -> bool {
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    has_method("canShare") && window().navigator().can_share_with_data(&data)
}

/// Opens the system's share dialog, and returns false if that fails. The link is part of `text`,
/// because a receiving app may ignore a `url` that comes with a file.
pub async fn open_share_dialog(text: &str, file: Option<&File>) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    if let Some(file) = file {
        data.set_files(&Array::of1(file));
    }
    let Err(error) = JsFuture::from(window().navigator().share_with_data(&data)).await else {
        return true;
    };
    // The player cancelled the dialog, or it is already open.
    let name = String::from(error.unchecked_into::<js_sys::Error>().name());
    matches!(name.as_str(), "AbortError" | "InvalidStateError")
}
