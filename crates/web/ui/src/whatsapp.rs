//! Links that open WhatsApp.

/// The link that asks for a chat to send `message` to.
pub fn format_whatsapp_url(message: &str) -> String {
    format!("https://wa.me/?text={}", String::from(js_sys::encode_uri_component(message)))
}
