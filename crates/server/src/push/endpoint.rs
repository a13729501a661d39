//! Which URLs the server will send a push message to. A client supplies the URL, so anything but a
//! known push service is rejected.

use axum::http::Uri;

use crate::config::Origin;

const MAX_ENDPOINT_BYTES: usize = 2_048;
/// The push services of Chrome and its relatives, Chromium, Firefox, Safari and Edge. A leading dot
/// stands for any subdomain.
const PUSH_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

/// A URL at an allowed push service.
pub struct Endpoint {
    pub uri: Uri,
    pub origin: Origin,
}

impl Endpoint {
    /// Returns `None` unless `url` is at one of [`PUSH_HOSTS`], over HTTPS on its default port, or
    /// at one of `extra_origins`.
    pub fn parse(url: &str, extra_origins: &[Origin]) -> Option<Self> {
        if url.len() > MAX_ENDPOINT_BYTES {
            return None;
        }
        let (uri, origin) = (url.parse().ok()?, Origin::from_url(url)?);
        let is_allowed =
            origin.secure && is_push_host(&origin.authority) || extra_origins.contains(&origin);
        is_allowed.then_some(Self { uri, origin })
    }
}

/// False for an `authority` with a port or user information.
fn is_push_host(authority: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let is_match = |host: &str| match host.starts_with('.') {
        true => authority.ends_with(host),
        false => authority == host,
    };
    authority.split('.').all(is_label) && PUSH_HOSTS.into_iter().any(is_match)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_browsers_push_services_are_allowed() {
        for url in [
            "https://fcm.googleapis.com/fcm/send/dA1:APA91b-x_Y",
            "https://FCM.googleapis.com:443/wp/dA1",
            "https://jmt17.google.com/fcm/send/dA1",
            "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB",
            "https://web.push.apple.com/QGuQ",
            "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b",
        ] {
            let path = Endpoint::parse(url, &[]).expect(url).uri.path_and_query().cloned().unwrap();
            assert!(url.ends_with(path.as_str()), "{url} lost its case in {path}");
        }
    }

    #[test]
    fn any_other_scheme_host_or_port_is_rejected() {
        for url in [
            "",
            "fcm.googleapis.com/send",
            "http://fcm.googleapis.com/send",
            "https://fcm.googleapis.com:8443/send",
            "https://storage.googleapis.com/send",
            "https://fcm.googleapis.com.example/send",
            "https://fcm.googleapis.com@draughts.example/send",
            "https://draughts.example@web.push.apple.com/send",
            "https://draughts.example/web.push.apple.com",
            "https://draughts.example#.push.apple.com",
            "https://draughts.example\\.push.apple.com/",
            "https://notpush.apple.com/send",
            "https://.push.apple.com/send",
            "https://127.0.0.1/send",
            "https://[::1]/send",
            "https://fcm.googleapis.com/send\r\nHost: draughts.example",
            &format!("https://fcm.googleapis.com/{}", "a".repeat(MAX_ENDPOINT_BYTES)),
        ] {
            assert!(Endpoint::parse(url, &[]).is_none(), "{url}");
        }
    }

    #[test]
    fn an_extra_origin_allows_only_its_own_scheme_and_port() {
        let extra_origins = ["http://127.0.0.1:9000".parse().unwrap()];
        assert!(Endpoint::parse("http://127.0.0.1:9000/a", &extra_origins).is_some());
        for url in ["http://127.0.0.1:9001/a", "https://127.0.0.1:9000/a", "http://127.0.0.1/a"] {
            assert!(Endpoint::parse(url, &extra_origins).is_none(), "{url}");
        }
        assert!(crate::config::parse_push_service("http://push.example").is_err());
    }

    proptest! {
        #[test]
        fn an_allowed_url_connects_to_a_push_host(
            url in r"https://[a-c@:/#?\\.%0]{0,6}(fcm\.googleapis\.com|\.push\.apple\.com)[a@:/#.43]{0,6}",
        ) {
            if let Some(Endpoint { uri, .. }) = Endpoint::parse(&url, &[]) {
                let host = uri.host().unwrap();
                prop_assert!(host == "fcm.googleapis.com" || host.ends_with(".push.apple.com"));
                prop_assert_eq!(uri.port_u16().unwrap_or(443), 443);
            }
        }
    }
}
