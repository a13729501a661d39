//! The wasm modules that have screens, and the paths and styles of each.

use crowncap_text as text;

/// A wasm module with screens, which the browser loads only for its own paths.
pub struct Bundle {
    /// Its package is `crowncap-<name>`, in the folder of that name.
    pub name: &'static str,
    /// The first segment of each of its paths. The service worker leaves any other to the server.
    pub segments: &'static [&'static str],
    /// Files in `static/css`, after [`SHARED_STYLES`].
    pub styles: &'static [&'static str],
    pub title: fn() -> &'static str,
    pub description: fn() -> &'static str,
}

/// Bundles that are of no use without a network. They are cached only once they are used.
pub const ON_DEMAND_BUNDLES: &[&str] = &["invite", "club"];

/// The last bundle also serves every unknown path, as its "Not found" screen.
pub const BUNDLES: &[Bundle] = &[
    Bundle {
        name: "coach",
        segments: &[
            "records", "replay", "learn", "rules", "review", "analysis", "position", "pdn",
            "puzzles", "studies", "settings", "share", "shared",
        ],
        styles: &[
            "records", "learn", "hub", "study", "explorer", "review", "files", "share", "settings",
        ],
        title: text::app_name,
        description: text::shell_coach_description,
    },
    Bundle {
        name: "lobby",
        segments: &["online", "t", "watch"],
        styles: &["lobby", "table", "online", "online-game", "slow-games", "challenges", "share"],
        title: text::shell_online_title,
        description: text::shell_online_description,
    },
    // After `lobby`, whose files it prefetches.
    Bundle {
        name: "invite",
        segments: &["i", "seat"],
        styles: &["online", "invite"],
        title: text::shell_online_title,
        description: text::shell_online_description,
    },
    Bundle {
        name: "club",
        segments: &["groups", "g", "player", "leaderboard", "tournaments"],
        styles: &["lobby", "online", "share", "club", "tournaments"],
        title: text::shell_online_title,
        description: text::shell_online_description,
    },
    Bundle {
        name: "solo",
        segments: &["", "computer", "pass-and-play", "game"],
        styles: &["home", "set-up", "characters", "slow-games"],
        title: text::app_name,
        description: text::shell_solo_description,
    },
];
pub const SHARED_STYLES: &[&str] = &["base", "controls", "page", "sheet", "caps", "board", "game"];
