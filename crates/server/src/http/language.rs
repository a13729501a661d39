//! The language of a request, for link previews and push subscriptions.

use axum::{
    extract::Query,
    http::{HeaderMap, Uri, header},
};
use crowncap_text::Language;
use serde::Deserialize;

/// The language that the `lang` parameter names, if the app has it.
pub fn get_query_language(uri: &Uri) -> Option<Language> {
    #[derive(Deserialize)]
    struct Parameters {
        lang: String,
    }
    Language::from_tag(&Query::<Parameters>::try_from_uri(uri).ok()?.lang)
}

/// That of the `lang` parameter, or else the first in `Accept-Language` that the app has.
pub fn negotiate_language(uri: &Uri, headers: &HeaderMap) -> Language {
    let find_accepted = || {
        let tags = accept_language::parse(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
        tags.iter().find_map(|tag| Language::from_tag(tag))
    };
    get_query_language(uri).or_else(find_accepted).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parameter_outranks_the_header_and_unknown_languages_are_skipped() {
        for (address, accepted, expected) in [
            ("/", "", "en"),
            ("/", "yo-NG, pt-BR;q=0.9, en;q=0.8", "pt"),
            ("/", "en;q=0.5, RU", "ru"),
            ("/", "fr;q=NaN, ;;, fr;q=x", "fr"),
            ("/?lang=pcm", "fr", "pcm"),
            ("/?lang=xx", "fr", "fr"),
        ] {
            let headers =
                HeaderMap::from_iter([(header::ACCEPT_LANGUAGE, accepted.parse().unwrap())]);
            let language = negotiate_language(&address.parse().unwrap(), &headers);
            assert_eq!(language.get_tag(), expected, "{address} with {accepted:?}");
        }
    }
}
