//! The switches that the move generator reads, and the words that set them in a rule set's id.

/// What happens to a man that reaches the far row in mid-capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FarRow {
    CrownsAndStops,
    JumpsOnAsMan,
    JumpsOnAsKing,
}

/// The switches that the move generator reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    /// A player who can capture must.
    pub compulsory: bool,
    /// Only the captures that take the most pieces are legal.
    pub most: bool,
    pub men_capture_backwards: bool,
    /// Kings move and capture at any distance.
    pub flying: bool,
    pub far_row: FarRow,
    /// A flying king must land where it can jump again, if there is such a square.
    pub lands_to_go_on: bool,
}

/// A rule that a [`HouseRule`] can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Switch {
    Capturing,
    MenCaptureBackwards,
    KingsFly,
    FarRow,
    KingLanding,
}

impl Switch {
    /// In the order of a canonical id.
    pub const ALL: [Self; 5] = [
        Self::Capturing,
        Self::MenCaptureBackwards,
        Self::KingsFly,
        Self::FarRow,
        Self::KingLanding,
    ];

    /// The mutually exclusive settings of this switch.
    pub fn settings(self) -> impl Iterator<Item = HouseRule> + Clone {
        HouseRule::ALL.into_iter().filter(move |setting| setting.switch() == self)
    }
}

/// One setting of a [`Switch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseRule {
    Optional,
    Forced,
    Most,
    Back,
    NoBack,
    Fly,
    NoFly,
    CrownStops,
    CrownPasses,
    CrownJumps,
    LandAny,
    LandOn,
}

impl HouseRule {
    pub const ALL: [Self; 12] = [
        Self::Optional,
        Self::Forced,
        Self::Most,
        Self::Back,
        Self::NoBack,
        Self::Fly,
        Self::NoFly,
        Self::CrownStops,
        Self::CrownPasses,
        Self::CrownJumps,
        Self::LandAny,
        Self::LandOn,
    ];

    /// The word in a rule set's id.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Optional => "optional",
            Self::Forced => "forced",
            Self::Most => "most",
            Self::Back => "back",
            Self::NoBack => "no-back",
            Self::Fly => "fly",
            Self::NoFly => "no-fly",
            Self::CrownStops => "crown-stops",
            Self::CrownPasses => "crown-passes",
            Self::CrownJumps => "crown-jumps",
            Self::LandAny => "land-any",
            Self::LandOn => "land-on",
        }
    }

    pub const fn switch(self) -> Switch {
        match self {
            Self::Optional | Self::Forced | Self::Most => Switch::Capturing,
            Self::Back | Self::NoBack => Switch::MenCaptureBackwards,
            Self::Fly | Self::NoFly => Switch::KingsFly,
            Self::CrownStops | Self::CrownPasses | Self::CrownJumps => Switch::FarRow,
            Self::LandAny | Self::LandOn => Switch::KingLanding,
        }
    }
}

impl Rules {
    #[must_use]
    pub(crate) const fn with(mut self, setting: HouseRule) -> Self {
        match setting {
            HouseRule::Optional => (self.compulsory, self.most) = (false, false),
            HouseRule::Forced => (self.compulsory, self.most) = (true, false),
            HouseRule::Most => (self.compulsory, self.most) = (true, true),
            HouseRule::Back => self.men_capture_backwards = true,
            HouseRule::NoBack => self.men_capture_backwards = false,
            HouseRule::Fly => self.flying = true,
            HouseRule::NoFly => self.flying = false,
            HouseRule::CrownStops => self.far_row = FarRow::CrownsAndStops,
            HouseRule::CrownPasses => self.far_row = FarRow::JumpsOnAsMan,
            HouseRule::CrownJumps => self.far_row = FarRow::JumpsOnAsKing,
            HouseRule::LandAny => self.lands_to_go_on = false,
            HouseRule::LandOn => self.lands_to_go_on = true,
        }
        self
    }
}
