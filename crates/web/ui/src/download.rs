//! Saving a file on the player's device.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use crate::time::Pace;

/// How long the browser has to start saving a file.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(60);
/// Text is handed to the browser in parts of this size, since it copies each before it returns.
const PART_BYTES: usize = 200_000;

pub async fn download_file(name: &str, pieces: impl Iterator<Item = String>) {
    let (parts, mut text, mut pace) = (js_sys::Array::new(), String::new(), Pace::default());
    for piece in pieces {
        text += &piece;
        if text.len() > PART_BYTES {
            parts.push(&create_blob(&std::mem::take(&mut text)));
        }
        pace.breathe().await;
    }
    parts.push(&create_blob(&text));
    // A known type would make some browsers add its extension to the name.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let file = Blob::new_with_blob_sequence_and_options(&parts, &options);
    let url = file.and_then(|it| Url::create_object_url_with_blob(&it)).expect("blobs make a blob");
    download_url(&url, name);
    set_timeout(move || drop(Url::revoke_object_url(&url)), DOWNLOAD_TIMEOUT);
}

pub fn download_url(url: &str, file_name: &str) {
    let link: HtmlAnchorElement = document().create_element("a").expect("a link").unchecked_into();
    link.set_href(url);
    link.set_download(file_name);
    link.click();
}

pub fn create_blob(text: &str) -> Blob {
    Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).expect("text makes a blob")
}
