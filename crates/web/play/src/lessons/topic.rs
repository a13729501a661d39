//! What the lessons teach, and the rules under which each is true.

use crowncap_rules::{Board, FarRow, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    HowToPlay,
    Endings,
    Tips,
    /// Endings that are played out against perfect defence.
    Endgames,
}

/// Declares [`Topic`] from one table, in reading order.
macro_rules! declare_topics {
    ($($topic:ident: $slug:literal, $chapter:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Topic {
            $($topic),*
        }

        impl Topic {
            pub const ALL: [Self; [$($slug),*].len()] = [$(Self::$topic),*];

            /// The last segment of the lesson's path. Topics that exclude each other share one.
            pub fn get_slug(self) -> &'static str {
                [$($slug),*][self as usize]
            }

            pub fn get_chapter(self) -> Chapter {
                [$(Chapter::$chapter),*][self as usize]
            }
        }
    };
}

declare_topics! {
    Step: "step", HowToPlay;
    Jump: "jump", HowToPlay;
    Chain: "chain", HowToPlay;
    Backwards: "backwards", HowToPlay;
    ForwardsOnly: "backwards", HowToPlay;
    MayJump: "must-jump", HowToPlay;
    MustJump: "must-jump", HowToPlay;
    MustTakeMost: "must-jump", HowToPlay;
    Crown: "crown", HowToPlay;
    CrownStops: "far-row", HowToPlay;
    CrownPasses: "far-row", HowToPlay;
    CrownJumps: "far-row", HowToPlay;
    ShortKing: "short-king", HowToPlay;
    FlyingKing: "flying-king", HowToPlay;
    LandAnywhere: "landing", HowToPlay;
    LandOn: "landing", HowToPlay;
    LastCap: "last-cap", Endings;
    Blocked: "blocked", Endings;
    Draw: "draw", Endings;
    BackRow: "back-row", Tips;
    Centre: "centre", Tips;
    Pairs: "pairs", Tips;
    Diagonals: "diagonals", Tips;
    BadTrade: "bad-trade", Tips;
    TwoForOne: "two-for-one", Tips;
    TradeAhead: "trade-ahead", Tips;
    KingOpposition: "opposition", Endgames;
    ManOpposition: "opposition", Endgames;
    TwoKings: "two-kings", Endgames;
    TwoFlyingKings: "two-kings", Endgames;
    ThreeKings: "three-against-two", Endgames;
    ThreeFlyingKings: "three-flying-kings", Endgames;
}

impl Topic {
    /// Its name in stored progress: the slug, and its index among the topics that share that.
    pub fn format_storage_key(self) -> String {
        let earlier = Self::ALL[..self as usize].iter();
        format!(
            "{}.{}",
            self.get_slug(),
            earlier.filter(|it| it.get_slug() == self.get_slug()).count()
        )
    }

    pub(super) fn applies_to(self, rule_set: RuleSet) -> bool {
        let rules = rule_set.rules();
        // Every jump away from the far row is backwards.
        let passes = rules.far_row == FarRow::JumpsOnAsMan && rules.men_capture_backwards;
        let jumps_as_king = rules.far_row == FarRow::JumpsOnAsKing;
        // Taking the most rules out a landing that stops short.
        let must_land_on = rules.lands_to_go_on || rules.most;
        // A lone king's count is too short for short kings to cross the board in.
        let has_no_counts = rule_set.preset().endgame_counts().is_empty();
        match self {
            Self::Backwards => rules.men_capture_backwards,
            Self::ForwardsOnly => !rules.men_capture_backwards,
            Self::MayJump | Self::BadTrade => !rules.compulsory,
            Self::MustJump => rules.compulsory && !rules.most,
            Self::MustTakeMost => rules.most,
            Self::CrownStops => !passes && !jumps_as_king,
            Self::CrownPasses => passes,
            Self::CrownJumps => jumps_as_king,
            Self::ShortKing | Self::KingOpposition => !rules.flying,
            Self::TwoKings => !rules.flying && (has_no_counts || rule_set.board() != Board::Eight),
            // Its tables on 10×10, where every preset has counts, would not fit a phone either.
            Self::ThreeKings => !rules.flying && has_no_counts,
            Self::ManOpposition | Self::TwoFlyingKings | Self::ThreeFlyingKings => rules.flying,
            Self::FlyingKing | Self::Diagonals => rules.flying,
            Self::LandAnywhere => rules.flying && !must_land_on,
            Self::LandOn => rules.flying && must_land_on,
            Self::TwoForOne | Self::TradeAhead => rules.compulsory,
            _ => true,
        }
    }
}
